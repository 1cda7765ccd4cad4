import type { Logger } from "pino";
import type { Database } from "../storage/database.ts";
import { readNumber, writeNumber } from "../storage/meta.ts";

/** Half of the tenth that times are shown in. */
const negligibleMs = 50;
/** Two machines whose clocks differ by no more than this are both taken to be right. */
export const skewMs = 2000;
/** A step back that is shorter than the wait between two readings can go unseen. */
const readEveryMs = 100;
/** A crash forgets no more than five seconds of how far the clock had got. */
const readingsInOneSave = 50;
const setBacksKey = "clock/set-backs";

/** The wall clock, with a count of the times that it has been seen to go back, and its last leap ahead. */
export class Clock {
  readonly #read: () => number;
  readonly #readSteady: (() => number) | undefined;
  #latest = Number.NEGATIVE_INFINITY;
  /** Of the wall clock over the steady one. */
  #lead = Number.POSITIVE_INFINITY;
  #leaptTo = Number.NEGATIVE_INFINITY;
  #setBacks = 0;

  constructor(read: () => number, readSteady?: () => number) {
    this.#read = read;
    this.#readSteady = readSteady;
  }

  get setBacks(): number {
    return this.#setBacks;
  }

  now(): number {
    const time = this.#read();
    if (time < this.#latest - negligibleMs) this.#setBacks++;
    const lead = time - (this.#readSteady?.() ?? time);
    this.#leaptTo = lead > this.#lead + skewMs ? time : Math.min(this.#leaptTo, time);
    this.#lead = lead;
    this.#latest = time;
    return time;
  }

  /** Waking from suspension is a leap too. */
  hasLeaptSince(time: number): boolean {
    return this.#leaptTo > time;
  }

  /**
   * Goes on from where the last run left off, and watches the clock until the function that it gives is called.
   * Machines disagree on the time, so each process keeps its own under its `name`.
   */
  async watch(db: Database, name: string, logger: Logger): Promise<() => Promise<void>> {
    const reachedKey = `clock/reached/${name}`;
    let stored = (await readNumber(db, setBacksKey)) ?? 0;
    this.#setBacks = stored;
    // The last run may have been on another machine.
    this.#latest = ((await readNumber(db, reachedKey)) ?? this.#latest) - skewMs;

    const store = async (): Promise<void> => {
      const [time, unstored] = [this.now(), this.#setBacks - stored];
      // Other processes add to the count too.
      const total = ((await readNumber(db, setBacksKey)) ?? 0) + unstored;
      if (unstored > 0) {
        logger.warn("The clock has been set back, so the games in progress get no time");
        await writeNumber(db, setBacksKey, total);
      }
      this.#setBacks += total - unstored - stored;
      stored = total;
      await writeNumber(db, reachedKey, time);
    };
    let saving: Promise<void> | null = null;
    const save = (): Promise<void> =>
      (saving ??= store()
        .catch((error: unknown) => logger.debug({ err: error }, "The time could not be stored"))
        .finally(() => {
          saving = null;
        }));

    let ticks = 0;
    const timer = setInterval(() => {
      this.now();
      if (++ticks % readingsInOneSave === 0 || this.#setBacks > stored) void save();
    }, readEveryMs);
    return async () => {
      clearInterval(timer);
      await saving;
      await save();
    };
  }
}
