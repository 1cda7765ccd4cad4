import type { ComponentChildren, VNode } from "preact";
import { usePage } from "../context.ts";
import { addressOf, type Route } from "../route.ts";

interface Props {
  readonly to: Route;
  readonly class?: string;
  /** For a link that shows only an icon. */
  readonly label?: string;
  readonly isCurrent?: boolean;
  readonly children: ComponentChildren;
}

export function Link({ to, class: classes, label, isCurrent, children }: Props): VNode {
  const { go } = usePage();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a
      href={addressOf(to)}
      class={classes}
      aria-label={label}
      title={label}
      aria-current={isCurrent || undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
