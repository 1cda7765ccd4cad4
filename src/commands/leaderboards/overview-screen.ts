import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import { overviewMenu, overviewWord } from "../../presenters/leaderboards/menus.ts";
import type { Overview, OverviewPart, OverviewRow } from "../../presenters/leaderboards/overview.ts";
import type { PodiumCard } from "../../render/podium/picture.ts";
import type { Context, Screen } from "../contract.ts";
import { shareButton } from "../play/sharing.ts";
import { screen } from "../ui/answers.ts";
import { type Button, panel, picture, present, row, text } from "../ui/components.ts";
import { fittedName, placeMark } from "../ui/markdown.ts";
import { menuRow, moderateButton, shareControl } from "./controls.ts";

/** Some twenty names share a message's 4,000 characters and 200 emoji, and escaping can double one. */
const longestName = 40;
const mostEmojiInName = 6;
const mostChampions = 3;

function nameOf(say: Sentences, name: string | null): string {
  if (name === null) return `*${say.leaderboard.anonymous}*`;
  return fittedName(name, longestName, mostEmojiInName);
}

function scopeLabel({ say, guildId }: Context): string {
  return say.leaderboard.scopes[guildId === null ? "global" : "server"];
}

export function podiumCard(context: Context, { parts: [part] }: Overview): PodiumCard | null {
  const { say } = context;
  const line = part?.lines[0];
  if (!part || !line) return null;
  return {
    title: part.title,
    places: line.rows.map(({ name, figure }) => ({ name: name ?? say.leaderboard.anonymous, value: figure })),
    unnamed: say.post.player,
    summary: [line.label, scopeLabel(context)].filter(Boolean).join(dot),
  };
}

function rowLine({ say, userId }: Context, entry: OverviewRow): string {
  const { rank, mark, name, figure, note } = entry;
  const line = [`${mark ?? placeMark(rank)} ${nameOf(say, name)}`, `**${figure}**`, note].filter(Boolean);
  return line.join(dot) + (entry.userId === userId ? " 📍" : "");
}

function partLines(context: Context, { emoji, title, lines }: OverviewPart): string[] {
  const { ownPlace } = context.say.leaderboard.overview;
  return [
    `**${emoji} ${title}**`,
    ...lines.flatMap(({ rows, own }) =>
      present([
        ...rows.map((entry) => rowLine(context, entry)),
        own && `-# 📍 ${[ownPlace(own.rank), own.figure, own.note].filter(Boolean).join(dot)}`,
      ]),
    ),
  ];
}

function championLine(say: Sentences, { names, game }: NonNullable<Overview["champion"]>): string {
  const winners = names.slice(0, mostChampions).map((name) => nameOf(say, name));
  return `🎪 ${say.events.champion(say.format.list(winners), game)}`;
}

function emptyText({ say }: Context, { unrankedWinners }: Overview): string {
  const { overview, empty } = say.leaderboard;
  const winners = unrankedWinners.map((name) => nameOf(say, name));
  const unranked = `${overview.winners}: ${say.format.list(winners)}. ${overview.unranked}`;
  return `${winners.length > 0 ? unranked : empty}\n${overview.invitation}`;
}

interface Extras {
  /** Null if the workers were too busy to draw it. */
  readonly png: Uint8Array | null;
  readonly play: readonly Button[];
  readonly isPrivate: boolean;
}

export function overviewScreen(
  context: Context,
  overview: Overview,
  { png, play, isPrivate }: Extras,
): Screen {
  const { leaderboard, common } = context.say;
  const { parts, filled, isHidden, champion } = overview;
  const card = podiumCard(context, overview);
  const places = card?.places.map(({ name, value }, at) => `${at + 1}. ${name} ${value}`);
  const upload = png && { name: "podium.png", data: png };
  const menu = overviewMenu(context, filled);
  const lead = parts[0]?.lines[0]?.lead;
  return screen(
    [
      panel([
        text(`### 🏆 ${common.leaderboard}${dot}${scopeLabel(context)}`),
        upload && picture(upload, `${card?.title}: ${places?.join(", ")}`),
        ...parts.map((part) => text(...partLines(context, part))),
        champion && text(championLine(context.say, champion)),
        parts.length === 0 && !champion && text(emptyText(context, overview)),
        isHidden && text(`-# ${leaderboard.hidden}`),
      ]),
      menu.choices.length > 0 && menuRow(context, overviewWord, menu),
      row(
        ...play,
        isPrivate && shareButton(context, shareControl.id({ words: overviewWord, page: 0 })),
        lead && moderateButton(context, lead, 0),
      ),
    ],
    [upload],
  );
}
