/** How `/stats` and the history show the results of one category. */
export interface CategoryView {
  readonly name: string;
  readonly label: string;
  /** Whether its fastest wins are listed, and its times can be plotted. */
  readonly timed: boolean;
  /** By stored name. The label tells a category's streaks apart, where it has several. */
  readonly streaks: readonly { readonly name: string; readonly label?: string }[];
  readonly ladder?: string;
  /** Its games are between people, so a viewer is shown their running score against this player. */
  readonly headToHead?: boolean;
}
