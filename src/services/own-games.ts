import { isDeepStrictEqual } from "node:util";
import type { GameTypes } from "../games/contract.ts";
import type { Draft, NewGame } from "../host/draft.ts";
import type { ReadAnswer } from "../host/host.ts";
import type { SavedGame } from "../host/saved-game.ts";
import { Refusal } from "../refusal.ts";
import { changeProfile } from "../storage/players.ts";
import { openGames, requirePlayer } from "./access.ts";
import type { Actor } from "./actor.ts";
import { type Notes, readSession, viewIn } from "./answers.ts";
import type { HostedGame } from "./hosted-game.ts";
import { type PreferenceChanges, withPreferences } from "./preferences.ts";
import { isRepeat, stamp } from "./repeats.ts";
import { type ActionResult, handOver, type UiUpdate } from "./sessions.ts";

// Starting a game that is one player's own. They can have one in each mode, which the database holds them to.

/** What a front end adds to a start. */
export interface StartOptions<T extends GameTypes> {
  readonly ui?: Notes;
  /** For the game that makes way. */
  readonly replacedUi?: UiUpdate<T>;
  readonly request?: string;
  /** Remembered only if the game starts. */
  readonly preferences?: PreferenceChanges;
}

export interface OwnStart<T extends GameTypes>
  extends StartOptions<T>,
    Pick<NewGame<T>, "mode" | "setup" | "seed"> {
  /** What the player can have one game of in progress, where that is less than the whole mode. */
  readonly slot?: string;
}

/** `in-the-way`: nothing was started, as this game would have to be given up first. */
type StartEvent = { readonly type: "started" } | { readonly type: "in-the-way" };

export type StartResult<T extends GameTypes, Facts> = ActionResult<T, Facts, StartEvent>;

function termsOf<T extends GameTypes>(
  { guildId, channelId }: Actor,
  { mode, setup, seed }: OwnStart<T>,
): NewGame<T> {
  return { mode, setup, seed, guildId, channelId };
}

async function open<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  draft: Draft<T>,
  { ui, request, preferences, slot }: OwnStart<T>,
): Promise<ReadAnswer<StartResult<T, Facts>>> {
  if (draft.status === "lobby") {
    draft.join(actor, { slot: `${hosted.rules.name}/${slot ?? draft.mode}` });
    await draft.begin();
  } else {
    // Its player has seen it, so it can no longer be taken back.
    draft.note({ isReopened: true });
  }
  draft.note({ ...ui, request: stamp(actor, request) });
  const isNews =
    preferences && !isDeepStrictEqual(withPreferences(actor, preferences).preferences, actor.preferences);
  return async (db) => {
    if (isNews) await changeProfile(db, actor, (profile) => withPreferences(profile, preferences));
    return { session: await handOver(db, actor, hosted, draft), events: [{ type: "started" }] };
  };
}

async function makeWay<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  old: Draft<T>,
  start: OwnStart<T>,
): Promise<ReadAnswer<StartResult<T, Facts>>> {
  const before = viewIn(hosted, old, actor);
  await old.play(actor, hosted.leavingMove);
  const after = viewIn(hosted, old, actor);
  old.note(
    start.replacedUi?.({ ui: old.notes, seat: 0, before, after, events: [], now: actor.backend.now() }) ?? {},
  );
  return open(actor, hosted, old.createNext(termsOf(actor, start)), start);
}

/** Null if the old game has ended in the meantime. */
function startBeside<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  oldId: string,
  start: OwnStart<T>,
): Promise<StartResult<T, Facts> | null> {
  return actor.backend.host.change<T, StartResult<T, Facts> | null>(hosted.rules, oldId, async (old) => {
    if (old.status !== "playing") return async () => null;
    const progress = hosted.progress(viewIn(hosted, old, actor));
    const isSame = progress !== "under-way" && isDeepStrictEqual(old.setup, start.setup);
    if (isSame && isRepeat(actor, start.request, old.notes.request))
      throw new Refusal({ code: "already-posted" });
    if (progress === "free") return makeWay(actor, hosted, old, start);
    // A button that asks for the very game that is waiting gets it, with no question asked.
    if (isSame && start.request !== undefined) return open(actor, hosted, old, start);
    const question = start.request && `${start.request}/${old.version}`;
    if (isRepeat(actor, question, old.notes.asked)) throw new Refusal({ code: "already-posted" });
    if (question) old.note({ asked: stamp(actor, question) });
    return async (db) => ({
      session: await readSession(db, actor, hosted, old),
      events: [{ type: "in-the-way" }],
    });
  });
}

export async function ownGame<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
  mode: string,
): Promise<SavedGame<T> | null> {
  return (await openGames(actor, hosted, [mode]))[0] ?? null;
}

export function createOwn<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  start: OwnStart<T>,
): Promise<StartResult<T, Facts>> {
  return actor.backend.host.create(hosted.rules, termsOf(actor, start), (draft) =>
    open(actor, hosted, draft, start),
  );
}

export function startOwn<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  start: OwnStart<T>,
): Promise<StartResult<T, Facts>> {
  return actor.backend.starts.run(actor.userId, async () => {
    const old = await ownGame(actor, hosted, start.mode);
    return (old && (await startBeside(actor, hosted, old.id, start))) ?? createOwn(actor, hosted, start);
  });
}

/** Gives a game up for a new one, if it is still as it was when the player was asked. */
export function replaceOwn<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  old: { readonly id: string; isAsAsked(game: SavedGame<T>): boolean },
  start: OwnStart<T>,
): Promise<StartResult<T, Facts>> {
  return actor.backend.host.change(hosted.rules, old.id, async (draft) => {
    requirePlayer(actor, hosted, draft);
    if (draft.mode !== start.mode) throw new Refusal({ code: "not-understood" });
    if (draft.status === "playing" && old.isAsAsked(draft)) return makeWay(actor, hosted, draft, start);
    const events = [{ type: draft.status === "playing" ? "stale" : "finished" }] as const;
    return async (db) => ({ session: await handOver(db, actor, hosted, draft), events });
  });
}
