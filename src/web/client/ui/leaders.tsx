import type { VNode } from "preact";
import type { ShownEntry, ShownScores } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Icon } from "./icon.tsx";
import { Pager } from "./pager.tsx";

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
          <bdi class="grows">{name ?? say.page.anonymous}</bdi>
          {isMarked && (
            <span class="mark" role="img" aria-label={say.play.marked} title={say.play.marked}>
              <Icon name="mouse" />
            </span>
          )}
          <b class="figures">{format(value)}</b>
        </li>
      ))}
    </ol>
  );
}

/** One page of a leaderboard of plain numbers. */
export function PagedLeaders({
  scores,
  onTurn,
}: {
  readonly scores: ShownScores;
  onTurn(page: number): void;
}): VNode {
  const { say } = usePage();
  return (
    <>
      <Leaders entries={scores.entries} format={say.format.number} />
      <Pager page={scores.page} pageCount={scores.pageCount} onTurn={onTurn} />
    </>
  );
}
