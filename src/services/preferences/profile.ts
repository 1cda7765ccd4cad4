import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { holdsLink } from "../../names.ts";
import { isPrivateByDefault } from "../../storage/admin/servers.ts";
import { greetPlayer, saveNickname } from "../../storage/preferences/profiles.ts";
import type { Actor } from "../actor.ts";
import { failAs } from "../faults.ts";
import { changeActor, preferences } from "./index.ts";

// A player's name, and who sees their games.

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

/** Tidies a typed name, or refuses it. It may come out empty. */
export function checkedNickname(typed: string): string {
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
  return nickname;
}

/** An empty one takes the nickname away. */
export async function setNickname<Who extends Actor>(actor: Who, typed: string): Promise<Who> {
  // A nickname would hide the mark on a guest's name.
  if (actor.guestOf) throw new Refusal({ code: "not-for-guests" });
  const nickname = checkedNickname(typed);
  const { db } = actor.backend;
  await saveNickname(db, actor, nickname || null);
  const { profile } = await greetPlayer(db, actor, actor.guildId).catch(failAs("saved"));
  return { ...actor, ...profile };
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
