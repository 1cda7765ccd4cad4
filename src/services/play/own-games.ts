import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import type { GameTypes } from "../../games/contract.ts";
import type { Draft } from "../../host/draft.ts";
import type { NewGame } from "../../host/new-game.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import { type PreferenceChanges, preferences, withPreferences } from "../preferences/index.ts";
import { loadIfThere, openGames, requirePlayer } from "./access.ts";
import { type ActionResult, type Edited, readResult } from "./actions.ts";
import { pressSchema, pressStamp, refuseDoublePress, startPress } from "./double-press.ts";
import { type Metadata, nextGame, viewIn } from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";
import { beganInPrivate, notePrivacy } from "./private-games.ts";
import { markSeen, recentGames } from "./recent-games.ts";
import { wasReopened } from "./retract.ts";

// Starting a game that is one player's own. They can have one in each mode, which a unique index enforces.

/** What a front end adds to a start. */
export interface StartOptions {
  readonly metadata?: Metadata;
  readonly request?: string;
  /** Remembered only if the game starts. */
  readonly preferences?: PreferenceChanges;
}

export interface OwnStart<T extends GameTypes>
  extends StartOptions,
    Pick<NewGame<T>, "mode" | "setup" | "seed"> {
  /** A player has one game in progress for each slot. By default the slot is the mode. */
  readonly slot?: string;
}

/** `in-the-way`: nothing was started, as this game would have to be given up first. */
type StartEvent = { readonly type: "started" } | { readonly type: "in-the-way" };

export type StartResult<T extends GameTypes, Facts> = ActionResult<T, Facts, StartEvent>;

/** The press that was last answered with the question whether to give this game up. */
const askedToGiveUp = gameMetadata("asked", pressSchema);

/** By game, the id of the player's latest own game that has options. The next one follows on from it. */
const latestGames = preferences(
  "latest-own",
  z.object({ ids: z.record(z.string(), z.string()).default({}) }),
);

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
  { metadata, request, preferences: chosen, slot }: OwnStart<T>,
  previous: SavedGame<T> | null = null,
): Promise<Edited<T, StartEvent>> {
  const isNew = draft.status === "lobby";
  if (isNew) {
    draft.join(actor, { slot: `${hosted.rules.name}/${slot ?? draft.mode}` });
    await draft.begin();
  } else {
    draft.setMetadata(wasReopened.entry(true));
  }
  draft.setMetadata({ ...metadata, ...startPress.entry(pressStamp(actor, request)) });
  if (isNew) await notePrivacy(actor, hosted, draft, previous);
  if (isNew && hosted.options?.of(draft)) {
    const ids = { ...latestGames.of(actor).ids, [draft.gameName]: draft.id };
    draft.changeProfile(actor, (profile) => withPreferences(profile, latestGames.changes({ ids })));
  }
  const isNews = chosen && !isDeepStrictEqual(withPreferences(actor, chosen).preferences, actor.preferences);
  if (isNews) draft.changeProfile(actor, (profile) => withPreferences(profile, chosen));
  markSeen(actor, hosted, draft);
  return { game: draft, events: [{ type: "started" }] };
}

async function giveUpAndStart<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  old: Draft<T>,
  start: OwnStart<T>,
): Promise<Edited<T, StartEvent>> {
  await old.play(actor, hosted.leavingMove);
  if (actor.frontEnd === "chat") hosted.onReplacedInChat?.(old);
  return open(actor, hosted, old.createNext(termsOf(actor, start)), start, old);
}

/** Null if the old game has ended in the meantime. */
function startBeside<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  oldId: string,
  start: OwnStart<T>,
): Promise<StartResult<T, Facts> | null> {
  async function edit(old: Draft<T>): Promise<Edited<T, StartEvent> | null> {
    if (old.status !== "playing") return null;
    const progress = hosted.progress?.(viewIn(hosted, old, actor)) ?? "under-way";
    const isSame = progress !== "under-way" && isDeepStrictEqual(old.setup, start.setup);
    if (isSame) refuseDoublePress(actor, start.request, startPress.of(old));
    if (progress === "free") return giveUpAndStart(actor, hosted, old, start);
    // A button that asks for the very game that is waiting gets it, with no question asked.
    if (isSame && start.request !== undefined) return open(actor, hosted, old, start);
    const question = start.request && `${start.request}/${old.version}`;
    refuseDoublePress(actor, question, askedToGiveUp.of(old));
    if (question) old.setMetadata(askedToGiveUp.entry(pressStamp(actor, question)));
    return { game: old, events: [{ type: "in-the-way" }] };
  }
  const read = readResult<T, Facts, StartEvent>(actor, hosted);
  return actor.backend.host.change(
    hosted.rules,
    oldId,
    edit,
    async (db, edited) => edited && read(db, edited),
  );
}

export async function ownGame<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
  mode: string,
): Promise<SavedGame<T> | null> {
  return (await openGames(actor, hosted, [mode]))[0] ?? null;
}

/** The game that a new one follows on from. Only a start on the page, and onlookers, have any use for it. */
async function previousOwn<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
  mode: string,
): Promise<SavedGame<T> | null> {
  const { name } = hosted.rules;
  const id = latestGames.of(actor).ids[name] ?? recentGames(actor, name)[0]?.id;
  if (!id || (actor.frontEnd === "chat" && actor.backend.onlookers.of(id) === 0)) return null;
  const game = await loadIfThere(actor, hosted, id);
  return game?.mode === mode && game.status === "finished" ? game : null;
}

export async function createOwn<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  start: OwnStart<T>,
): Promise<StartResult<T, Facts>> {
  const { host, onlookers } = actor.backend;
  const [terms, read] = [termsOf(actor, start), readResult<T, Facts, StartEvent>(actor, hosted)];
  const previous = await previousOwn(actor, hosted, start.mode);
  if (!previous || previous.channelId !== actor.channelId || onlookers.of(previous.id) === 0)
    return host.create(hosted.rules, terms, (draft) => open(actor, hosted, draft, start, previous), read);
  // Onlookers follow the finished game's `nextGame` to the new one, unless that is private.
  async function openAsSuccessor(finished: Draft<T>): Promise<Edited<T, StartEvent>> {
    const opened = await open(actor, hosted, finished.createNext(terms), start, finished);
    if (beganInPrivate.of(opened.game)) finished.setMetadata(nextGame.entry(undefined));
    else finished.redraw();
    return opened;
  }
  return host.change(hosted.rules, previous.id, openAsSuccessor, read);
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

export interface Replaced<T extends GameTypes> {
  readonly id: string;
  isAsAsked(game: SavedGame<T>): boolean;
}

/** Gives a game up for a new one, if it is still as it was when the player was asked. */
export function replaceOwn<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  old: Replaced<T>,
  start: OwnStart<T>,
): Promise<StartResult<T, Facts>> {
  return actor.backend.host.change(
    hosted.rules,
    old.id,
    async (draft) => {
      requirePlayer(actor, hosted, draft);
      if (draft.mode !== start.mode) throw new Refusal({ code: "not-understood" });
      if (draft.status === "playing" && old.isAsAsked(draft))
        return giveUpAndStart(actor, hosted, draft, start);
      markSeen(actor, hosted, draft);
      return { game: draft, events: [{ type: draft.status === "playing" ? "stale" : "finished" }] } as const;
    },
    readResult<T, Facts, StartEvent>(actor, hosted),
  );
}
