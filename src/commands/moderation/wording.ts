import { eventRules } from "../../games/events/game.ts";
import { dot } from "../../i18n/formats.ts";
import { calendarOf } from "../../services/days.ts";
import type { ModeratedResult } from "../../services/moderation/reading.ts";
import type { Context } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { type Choice, present } from "../ui/components.ts";
import { resultValue } from "./controls.ts";

export const statusMarks = { counts: "✅", restored: "✅", struck: "❌", held: "⚖️", unranked: "➖" } as const;

/** The caller's context, and the games whose results can be listed. */
export interface ModerationContext {
  readonly context: Context;
  readonly games: GameFeatures;
}

/** The game, its kind, and the time or outcome. */
export function resultTitle({ context: { say }, games }: ModerationContext, result: ModeratedResult): string {
  if (result.game === eventRules.name) return say.events.placed(result.score);
  const { rankings } = games.find(({ hosted }) => hosted.rules.name === result.game) ?? {};
  const category = rankings?.categories(say, [result.category]).find(({ name }) => name === result.category);
  const time = category?.timed && result.durationMs !== null && say.format.duration(result.durationMs);
  const outcome = say.moderation.result[result.won ? "won" : "lost"];
  return present([
    rankings?.title(say),
    category?.label ?? result.category,
    (result.won && time) || outcome,
  ]).join(dot);
}

export function resultDate({ context }: ModerationContext, { finishedAt }: ModeratedResult): string {
  return context.say.format.day(calendarOf(context).dayOf(finishedAt));
}

export function resultChoice(reader: ModerationContext, result: ModeratedResult): Choice {
  const status = reader.context.say.moderation.result.statuses[result.status];
  return {
    value: resultValue.of(result),
    label: resultTitle(reader, result),
    description: [resultDate(reader, result), status].join(dot),
    emoji: statusMarks[result.status],
  };
}
