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
  /** Runs before the address changes. */
  onFollow?(): void;
}

export function Link({ to, class: classes, label, isCurrent, children, onFollow }: Props): VNode | null {
  const { go, viewer } = usePage();
  // Guests have no page but their own game.
  if (viewer.guestOf && (to.page !== "play" || to.id === undefined)) return null;
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onFollow?.();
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
