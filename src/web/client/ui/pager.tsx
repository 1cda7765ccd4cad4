import type { VNode } from "preact";
import { usePage } from "../context.ts";
import { Button } from "./button.tsx";

interface Props {
  /** From 0. */
  readonly page: number;
  readonly pageCount: number;
  onTurn(page: number): void;
}

export function Pager({ page, pageCount, onTurn }: Props): VNode | null {
  const { say } = usePage();
  if (pageCount <= 1) return null;
  return (
    <div class="pager">
      <Button
        icon="previous"
        label={say.common.previous}
        disabled={page === 0}
        onClick={() => onTurn(page - 1)}
      />
      <span class="figures">
        {page + 1} / {pageCount}
      </span>
      <Button
        icon="next"
        label={say.common.next}
        disabled={page + 1 >= pageCount}
        onClick={() => onTurn(page + 1)}
      />
    </div>
  );
}
