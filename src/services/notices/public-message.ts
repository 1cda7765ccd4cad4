import type { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import type { DueNotice } from "./outbox.ts";

// A shared game has one public message in its channel. A press in chat posts or edits it by itself, and for
// anything else there is a notice.

/** Chat follows a message for minutes once it has edited it, so a run of moves needs no more notices than this. */
const renewEveryMs = 60_000;

const wasOpenedOnPage = gameMetadata("openedOnPage", z.literal(true));

/** Whether to post the game, if it has no message that can be edited. */
type Posting = "always" | "never" | "if-first" | "if-prompt";

export function publicKind({ rules }: HostedGame): string {
  return `${rules.name}/public`;
}

/** Call it in any edit that a page can ask for. Where nobody else could see the game, it is not announced. */
export function noteFrontEnd({ frontEnd, audience }: Actor, draft: Draft): void {
  if (frontEnd === "live" && audience === "others") draft.isFromPage = true;
}

function postingOf(draft: Draft): Posting {
  const { isFromPage } = draft;
  if (draft.status === "closed") return "never";
  if (draft.status === "finished") return isFromPage ? "if-prompt" : "never";
  return isFromPage ? "always" : wasOpenedOnPage.of(draft) ? "if-first" : "never";
}

/** By game, when this process last recorded a notice for a page. */
export type Renewals = LRUCache<string, number>;

export function noticePublic(hosted: HostedGame, draft: Draft, now: number, renewals: Renewals): void {
  const { isFromPage, savedStatus, status } = draft;
  if (savedStatus === null && isFromPage) draft.setMetadata(wasOpenedOnPage.entry(true));
  const hasEnded = savedStatus === "playing" && status !== "playing";
  const isNews = savedStatus === "lobby" || hasEnded || draft.erased !== undefined;
  const isRenewal =
    isFromPage && savedStatus !== "finished" && now - (renewals.get(draft.id) ?? 0) >= renewEveryMs;
  if (!isNews && !isRenewal) return;
  if (isFromPage) renewals.set(draft.id, now);
  draft.notify(publicKind(hosted), { data: { posting: postingOf(draft) } });
}

export function mayPostGame({ data: { posting }, wasPosted, isLate }: DueNotice): boolean {
  return (
    posting === "always" || (posting === "if-first" && !wasPosted) || (posting === "if-prompt" && !isLate)
  );
}
