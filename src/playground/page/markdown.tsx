import { type ComponentChild, h, type VNode } from "preact";
import { CommandMention } from "./command-mention.tsx";
import { Emoji } from "./emoji.tsx";
import { useSession } from "./session.ts";
import { Timestamp } from "./timestamp.tsx";

// Discord's dialect is not CommonMark: line breaks count, `__` underlines, and HTML is plain text.

/** A sticky pattern, and what its groups are shown as. */
type Rule = readonly [pattern: RegExp, show: (...groups: string[]) => ComponentChild];

const styled = (tag: string, pattern: RegExp): Rule => [pattern, (text) => h(tag, null, inline(text))];

const link = (href: string, text: ComponentChild): VNode => (
  <a href={href} target="_blank" rel="noreferrer">
    {text}
  </a>
);

const inlineRules: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/```(?:[\w+-]+\n)?\n*(.+?)\n*```\n?/sy, (code) => <pre>{code}</pre>],
  [/(``?)(.+?)\1(?!`)/sy, (_ticks, code) => <code>{code}</code>],
  styled("strong", /\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy),
  styled("u", /__((?:\\.|[^\\])+?)__(?!_)/sy),
  styled("em", /\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy),
  styled("em", /\b_((?:\\.|__|[^\\_])+?)_\b/sy),
  styled("s", /~~((?:\\.|[^\\])+?)~~/sy),
  styled("mark", /\|\|((?:\\.|[^\\])+?)\|\|/sy),
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, href) => link(href, inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (href) => link(href, href)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (href) => link(href, href)],
  [/<@!?(\d+)>/y, (id) => <UserMention id={id} />],
  [/<@&(\d+)>/y, (id) => <RoleMention id={id} />],
  [/<#(\d+)>/y, () => <ChannelMention />],
  [/<\/([^:>\n]+):\d+>/y, (name) => <CommandMention name={name} />],
  // Keycaps, letters, and emoji that are no part of a longer sequence: all that an emoji board is made of.
  [
    /(\d\ufe0f\u20e3|\p{RI}{1,2}|(?<!\u200d)\p{Emoji_Presentation}(?!\u200d|\p{Emoji_Modifier}))/uy,
    (emoji) => <Emoji name={emoji} />,
  ],
  [/(@everyone|@here)/y, (crowd) => <span class="mention">{crowd}</span>],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    (seconds, format = "f") => <Timestamp seconds={Number(seconds)} format={format} />,
  ],
];

/** These begin at the start of a line. */
const blockRules: readonly Rule[] = [
  [/^(#{1,3}) +(.+)\n?/my, (hashes, text) => h(`h${hashes.length}`, null, inline(text))],
  [/^-# +(.+)\n?/my, (text) => <small>{inline(text)}</small>],
  [/^>>> (.+)/msy, (text) => <blockquote>{blocks(text)}</blockquote>],
  [/^((?:> .*\n?)+)/my, (lines) => <blockquote>{blocks(lines.replace(/^> /gm, ""))}</blockquote>],
  [/^((?: *[-*] .+\n?)+)/my, (lines) => <ul>{items(lines)}</ul>],
  [/^((?: *\d+\. .+\n?)+)/my, (lines) => <ol start={Number.parseInt(lines, 10)}>{items(lines)}</ol>],
];

function items(lines: string): VNode[] {
  return [...lines.matchAll(/^ *\S+ (.+)/gm)].map(([, text = ""]) => <li>{inline(text)}</li>);
}

function inline(text: string): ComponentChild[] {
  return parse(text, inlineRules);
}

function blocks(text: string): ComponentChild[] {
  return parse(text, [...blockRules, ...inlineRules]);
}

function parse(text: string, rules: readonly Rule[]): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; ) {
    const found = matchAt(text, at, rules);
    if (found) {
      parts.push(text.slice(plainFrom, at), found.shown);
      plainFrom = at + found.length;
    }
    at += found?.length ?? 1;
  }
  return [...parts, text.slice(plainFrom)];
}

function matchAt(
  text: string,
  at: number,
  rules: readonly Rule[],
): { shown: ComponentChild; length: number } | null {
  for (const [pattern, show] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { shown: show(...match.slice(1)), length: match[0].length };
  }
  return null;
}

function UserMention({ id }: { id: string }): VNode {
  const person = useSession().room.people.find((it) => it.id === id);
  return <span class="mention">@{person?.name ?? "unknown-user"}</span>;
}

function RoleMention({ id }: { id: string }): VNode {
  const role = useSession().room.roles.find((it) => it.id === id);
  return <span class="mention">@{role?.name ?? "unknown-role"}</span>;
}

/** The playground's server has one channel. */
function ChannelMention(): VNode {
  return <span class="mention">{useSession().words.channel.replace(" ", "")}</span>;
}

export function Markdown({ text }: { text: string }): VNode {
  return <div class="markdown">{blocks(text)}</div>;
}
