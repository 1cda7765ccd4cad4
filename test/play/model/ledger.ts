import { weekOf } from "../../../src/games/days.ts";

// What should count on each server, worked out from a list of all that has happened. It reads no table.

export interface Played {
  readonly gameId: string;
  readonly userId: string;
  readonly guildId: string | null;
  readonly kind: "solo" | "daily" | "rated";
  readonly ending: "won" | "held" | "assisted" | "lost";
  readonly day: number;
  readonly ms: number;
  /** What a rated match did to the rating. */
  readonly points: number;
}

class Server {
  readonly members = new Set<string>();
  readonly hidden = new Set<string>();
  readonly rulings = new Map<Played, boolean>();
  readonly beforeReset = new Set<Played>();
  /** Those that have reached it, wherever they were played. */
  readonly dailies = new Set<Played>();
}

export class Ledger {
  results: Played[] = [];
  readonly #servers: Map<string, Server>;

  constructor(guildIds: readonly string[]) {
    this.#servers = new Map(guildIds.map((id) => [id, new Server()]));
  }

  on(guildId: string): Server {
    return this.#servers.get(guildId) as Server;
  }

  of(userId: string, kind: Played["kind"]): Played[] {
    return this.results.filter((it) => it.userId === userId && it.kind === kind);
  }

  add(played: Played): void {
    const { userId, guildId, kind, day } = played;
    if (guildId !== null && !this.on(guildId).members.has(userId)) {
      this.on(guildId).members.add(userId);
      for (const daily of this.of(userId, "daily"))
        if (weekOf(daily.day) === weekOf(day)) this.on(guildId).dailies.add(daily);
    }
    this.results.push(played);
    for (const server of this.#servers.values())
      if (kind === "daily" && server.members.has(userId)) server.dailies.add(played);
  }

  rule(guildId: string, played: Played, counts: boolean): void {
    this.on(guildId).rulings.set(played, counts);
    if (played.kind === "daily") this.on(guildId).dailies.add(played);
  }

  reset(guildId: string): void {
    this.on(guildId).members.clear();
    for (const played of this.results) this.on(guildId).beforeReset.add(played);
  }

  erase(userId: string): void {
    this.results = this.results.filter((it) => it.userId !== userId);
    for (const server of this.#servers.values()) server.members.delete(userId);
  }

  counts(guildId: string, played: Played): boolean {
    return this.on(guildId).rulings.get(played) ?? played.ending !== "held";
  }

  status(guildId: string, played: Played): string {
    const [plain, overruled] = played.ending === "held" ? ["held", "restored"] : ["counts", "struck"];
    return this.counts(guildId, played) === (plain === "counts") ? plain : overruled;
  }

  /** The wins among some results that count, the fastest first. */
  wins(guildId: string, results: readonly Played[]): Played[] {
    const wins = results.filter((it) => ["won", "held"].includes(it.ending) && this.counts(guildId, it));
    return wins.sort((one, other) => one.ms - other.ms);
  }

  /** Over some results of one kind. */
  streak(guildId: string, results: readonly Played[], today: number): { current: number; best: number } {
    let [current, best] = [0, 0];
    for (const [index, played] of results.entries()) {
      if (played.kind === "daily" && results[index - 1]?.day !== played.day - 1) current = 0;
      if (["lost", "assisted"].includes(played.ending)) current = 0;
      else if (this.counts(guildId, played)) current++;
      best = Math.max(best, current);
    }
    const last = results.at(-1);
    return { current: last?.kind === "daily" && last.day < today - 1 ? 0 : current, best };
  }

  /** Undefined if no match counts. */
  rating(guildId: string, userId: string): number | undefined {
    const matches = this.of(userId, "rated").filter((it) => this.counts(guildId, it));
    return matches.length > 0 ? matches.reduce((rating, { points }) => rating + points, 1000) : undefined;
  }
}
