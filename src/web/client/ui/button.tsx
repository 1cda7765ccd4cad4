import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  readonly kind?: "plain" | "primary" | "quiet" | "danger";
  readonly icon?: IconName;
  /** For a button that shows only its icon. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
  /** While a promise that it returns is pending, further presses do nothing. */
  onClick(): unknown;
}

export function Button({ kind = "plain", icon, label, disabled, children, onClick }: Props): VNode {
  const isBusy = useRef(false);
  async function press(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onClick();
    } finally {
      isBusy.current = false;
    }
  }
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
