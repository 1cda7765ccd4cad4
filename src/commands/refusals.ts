import type { Sentences } from "../i18n/index.ts";
import type { CommonReason } from "../refusal.ts";

export function refusalText(reason: CommonReason, say: Sentences): string {
  const { problems, lobby } = say.common;
  switch (reason.code) {
    case "too-many-games":
    case "too-many-teams":
      return problems.tooManyGames(reason.most);
    case "team-full":
      return lobby.teamFull(reason.most);
    case "nickname-too-long":
      return say.settings.nickname.tooLong(reason.most);
    default:
      return {
        "not-understood": problems.notUnderstood,
        busy: problems.busy,
        gone: problems.gone,
        "puzzle-gone": say.puzzles.gone,
        damaged: problems.damaged,
        "newer-format": problems.newerFormat,
        "slot-taken": problems.slotTaken,
        "already-posted": problems.alreadyPosted,
        "not-seated": problems.notSeated,
        "left-game": problems.leftGame,
        "forced-private": problems.forcedPrivate,
        "nobody-here": problems.nobodyHere,
        "already-joined": lobby.alreadyIn,
        "not-joined": lobby.notIn,
        "lobby-full": lobby.full,
        "lobby-begun": lobby.begun,
        "seat-reserved": lobby.reserved,
        "opener-only": lobby.hostOnly,
        "too-few-players": lobby.tooFew,
        "already-rematched": lobby.startedAgain,
        "servers-only": say.admin.serversOnly,
        "needs-manage-server": say.admin.needsPermission,
        "needs-moderator": say.moderation.needsPermission,
        "result-gone": say.moderation.resultGone,
        "nickname-link": say.settings.nickname.link,
        "nickname-invisible": say.settings.nickname.invisible,
        "stats-not-shared": say.stats.notShared,
        "no-results": say.stats.noGamesYet,
        "no-results-of-theirs": say.stats.nothingToShow,
      }[reason.code];
  }
}
