import type { VNode } from "preact";
import type { ShownEntry } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { LiveMark } from "../ui/players.tsx";

interface Props {
  readonly entries: readonly (ShownEntry & { readonly rank?: number })[];
  format(value: number): string;
}

export function Leaders({ entries, format }: Props): VNode {
  const { say } = usePage();
  if (entries.length === 0) return <p class="small">{say.page.nobodyYet}</p>;
  return (
    <ol class="rows leaders">
      {entries.map(({ name, value, isViewer, isMarked, rank }, index) => (
        <li class={isViewer ? "own" : undefined}>
          <span class="rank">{rank ?? index + 1}</span>
          <bdi class="grows">{name ?? say.leaderboard.anonymous}</bdi>
          {isMarked && <LiveMark />}
          <b class="figures">{format(value)}</b>
        </li>
      ))}
    </ol>
  );
}
