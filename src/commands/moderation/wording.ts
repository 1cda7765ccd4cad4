import { calendarOf } from "../../services/days.ts";
import type { ModeratedResult } from "../../services/moderation/reading.ts";
import type { Context } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { type Choice, present } from "../ui/components.ts";
import { dot } from "../ui/markdown.ts";
import { resultValue } from "./controls.ts";

export const statusMarks = { counts: "✅", restored: "✅", struck: "❌", held: "⚖️", unranked: "➖" } as const;

/** The caller, and the games that they can be told about. */
export interface Reader {
  readonly context: Context;
  readonly games: GameFeatures;
}

/** It notifies nobody, and Discord shows the account behind it. */
export function mention(userId: string): string {
  return `<@${userId}>`;
}

/** The game, its kind, and the time or outcome. */
export function resultTitle({ context: { say }, games }: Reader, result: ModeratedResult): string {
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

export function resultDate({ context }: Reader, { finishedAt }: ModeratedResult): string {
  return context.say.format.day(calendarOf(context).dayOf(finishedAt));
}

export function resultChoice(reader: Reader, result: ModeratedResult): Choice {
  const status = reader.context.say.moderation.result.statuses[result.status];
  return {
    value: resultValue.of(result),
    label: resultTitle(reader, result),
    description: [resultDate(reader, result), status].join(dot),
    emoji: statusMarks[result.status],
  };
}
