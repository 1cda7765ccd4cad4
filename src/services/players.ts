import { z } from "zod";
import { holdsLink } from "../names.ts";
import { nullOn, Refusal } from "../refusal.ts";
import { gamesOf } from "../storage/games.ts";
import { greetPlayer, saveNickname } from "../storage/players.ts";
import { isPrivateByDefault } from "../storage/servers.ts";
import { letOthersIn } from "../storage/steps.ts";
import type { Actor } from "./actor.ts";
import { type Bookmark, type DataFile, dataFile } from "./data-files.ts";
import { failAs } from "./faults.ts";
import { withdraw } from "./lobbies.ts";
import { changeActor, preferences } from "./preferences.ts";

// A player's name, privacy and data.

/** One visible character can be many code units. */
export const nicknameLimits = { characters: 32, codeUnits: 256 } as const;

/** Joiners are let through, as some scripts and emoji need them. */
const forbidden = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** U+2800 is the blank braille pattern. */
const blank = /^[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]*$/u;

export function isBlank(name: string): boolean {
  return blank.test(name);
}

const segmenter = new Intl.Segmenter();

/** An empty one takes the nickname away. */
export async function setNickname<Who extends Actor>(actor: Who, typed: string): Promise<Who> {
  const nickname = typed
    .normalize()
    .replace(/\p{Zs}+/gu, " ")
    .trim();
  if (nickname !== "" && (forbidden.test(nickname) || isBlank(nickname)))
    throw new Refusal({ code: "nickname-invisible" });
  const { characters, codeUnits } = nicknameLimits;
  if (nickname.length > codeUnits || [...segmenter.segment(nickname)].length > characters)
    throw new Refusal({ code: "nickname-too-long", most: characters });
  if (holdsLink(nickname)) throw new Refusal({ code: "nickname-link" });
  const { db } = actor.backend;
  await saveNickname(db, actor, nickname || null);
  return { ...actor, ...(await greetPlayer(db, actor, actor.guildId).catch(failAs("saved"))) };
}

export function setAppearsGlobally<Who extends Actor>(actor: Who, appearsGlobally: boolean): Promise<Who> {
  return changeActor(actor, () => ({ appearsGlobally }));
}

export const privacy = preferences(
  "general",
  z.object({
    /** Null leaves it to the server. */
    private: z.boolean().nullable().default(null),
    /** Counts the times that it was set, so that a game can tell whether its own choice is older. */
    privateRevision: z.int().default(0),
  }),
);

export function setPlaysPrivately<Who extends Actor>(actor: Who, isPrivate: boolean): Promise<Who> {
  return privacy.change(actor, {
    private: isPrivate,
    privateRevision: privacy.of(actor).privateRevision + 1,
  });
}

/** The player's setting comes first, and then the server's. */
export async function playsPrivately(actor: Actor): Promise<boolean> {
  const { backend, guildId } = actor;
  return privacy.of(actor).private ?? (guildId !== null && isPrivateByDefault(backend.db, guildId));
}

/** One file of at most `mostBytes`. A player's files are made one at a time, however often they ask. */
export function exportData(
  { backend, userId }: Actor,
  mostBytes: number,
  from?: Bookmark,
): Promise<DataFile> {
  return backend.longReads.run(userId, () => dataFile(backend.db, userId, mostBytes, from));
}

/** First leaves every game in progress, so that nobody is left waiting for an empty seat. */
export async function eraseData(actor: Actor): Promise<void> {
  const { db, games, host, starts, upkeep } = actor.backend;
  const seated = await gamesOf(db, actor.userId);
  try {
    for (const { id, game } of seated) {
      const hosted = games.find(({ rules }) => rules.name === game);
      if (hosted)
        await withdraw(actor, hosted, id).catch(nullOn("gone", "damaged", "newer-format", "not-joined"));
      await letOthersIn();
    }
    // No game can start between these two, and so escape the first.
    await starts.run(actor.userId, async () => {
      for (const hosted of games) await hosted.beforeErasure?.(actor);
      await upkeep.erase(actor.userId);
    });
    // Messages that follow these games lose the name now. If this fails, they do at the next press.
    host.subscriptions.poll(seated.map(({ id }) => id)).catch(() => null);
  } catch (error) {
    failAs("partly-saved")(error);
  }
}
