/** Where in the page the player is. It is kept in the address, as `#minesweeper/play/ID`, so a reload stays there. */
export interface Route {
  /** Left out or unknown, the page goes on to play the first game. */
  readonly game?: string;
  /** Left out, the game's first page. `play` is a game itself, and with no id the one in progress. */
  readonly page?: string;
  readonly id?: string;
}

export function routeInAddress(): Route | null {
  const [, game, page, id] = /^#([a-z]+)(?:\/([a-z]+)(?:\/([\w-]{1,24}))?)?$/.exec(location.hash) ?? [];
  return game ? { game, page, id } : null;
}

export function addressOf({ game = "games", page, id }: Route): string {
  return `#${[game, page, id].filter(Boolean).join("/")}`;
}
