import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "./session.ts";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** A dialog that rises from the bottom of a phone, and floats on a wider screen. */
export function Sheet({ title, children, onClose }: Props): VNode {
  const { words } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, textarea")?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} closedby="any" onClose={onClose}>
      <div class="title">
        <h2>{title}</h2>
        <button type="button" class="icon" aria-label={words.close} onClick={onClose}>
          ×
        </button>
      </div>
      {children}
    </dialog>
  );
}
