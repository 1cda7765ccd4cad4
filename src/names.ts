import { createRequire } from "node:module";
import unhomoglyph from "unhomoglyph";

// What a name looks like to a reader, whatever characters it is made of.

const topLevelDomains = new Set<string>(createRequire(import.meta.url)("tlds"));
const unseen = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** The same for names that differ only in case, accents, spacing, punctuation or look-alike letters. It is stored. */
export function nameKey(name: string): string {
  // Twice, as a letter may have a double in one case only. A capital I passes for an l, so every i has to.
  const folded = unhomoglyph(unhomoglyph(name.normalize("NFKD")).toLowerCase()).toLowerCase();
  const letters = folded
    .normalize("NFKD")
    .replace(unseen, "")
    .replace(/[\p{M}\p{P}\p{Z}]/gu, "");
  return (letters || folded).replaceAll("i", "l");
}

/** Also one that a reader would have to type out, such as `discord . gg / xyz`. */
export function holdsLink(name: string): boolean {
  const text = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(unseen, "")
    .replace(/。|[([](?:\.|dot)[)\]]/g, ".");
  if (/:\/\/|\bwww\.|\d(?:\.\d{1,3}){3}|discord\W*(?:gg|com)\b|\bgg\/\w{3}/.test(text)) return true;
  const endings = text.matchAll(/(?<=[\p{L}\p{N}])(?:\.(\p{L}+)|\s*\.\s*(\p{L}+)(?=\s*\/))/gu);
  return [...endings].some(([, tight, spaced]) => topLevelDomains.has(tight ?? spaced ?? ""));
}

export interface Named {
  readonly userId: string;
  /** As Discord shows it. */
  readonly name: string;
  readonly nickname: string | null;
}

/** Screens cut a name at this length, which must not cut off what tells it apart. */
const longestShown = 32;

/** `Ann (Bob)`, or `Ann #1234` where their own name would not help or not fit. */
export function toldApart({ userId, name, nickname }: Named & { readonly nickname: string }): string {
  const withName = `${nickname} (${name})`;
  if (withName.length <= longestShown && nameKey(nickname) !== nameKey(name)) return withName;
  return cutName(nickname, ` #${userId.slice(-4)}`);
}

/** A name with a tag after it, cut so that no screen cuts off the tag. */
export function cutName(name: string, tag: string): string {
  return name.slice(0, longestShown - tag.length).replace(/[\ud800-\udbff]$/, "") + tag;
}

/** The name of one of some people who are shown together. A nickname that passes for another's is told apart. */
export function nameAmong(person: Named, everyone: readonly Named[]): string {
  const { userId, name, nickname } = person;
  if (nickname === null || everyone.length < 2) return nickname ?? name;
  const key = nameKey(nickname);
  const isOwnName = key === nameKey(name);
  const isCopied = (other: Named): boolean =>
    nameKey(other.name) === key || (!isOwnName && other.nickname !== null && nameKey(other.nickname) === key);
  return everyone.some((other) => other.userId !== userId && isCopied(other))
    ? toldApart({ userId, name, nickname })
    : nickname;
}
