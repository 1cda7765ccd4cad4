/** A game's achievements by their stored names, in the order in which they are shown. */
export type AchievementWords<Name extends string = string> = Readonly<
  Record<Name, { readonly title: string; readonly goal: string }>
>;
