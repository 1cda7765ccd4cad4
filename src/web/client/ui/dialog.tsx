import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../context.ts";
import { Button } from "./button.tsx";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, children, onClose }: Props): VNode {
  const { say } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      <div class="card stack">
        <div class="card-title">
          <h2>{title}</h2>
          <Button kind="quiet" icon="close" label={say.page.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly yes: string;
  /** By default, "Keep playing". */
  readonly no?: string;
  onYes(): unknown;
  onNo?(): unknown;
}

export function Confirm({ question, onClose }: { readonly question: Question; onClose(): void }): VNode {
  const { say } = usePage();
  const answer = (action?: () => unknown) => (): unknown => {
    onClose();
    return action?.();
  };
  return (
    <Dialog title={question.title} onClose={onClose}>
      {question.text && <p>{question.text}</p>}
      <div class="buttons">
        <Button onClick={answer(question.onNo)}>{question.no ?? say.common.keepPlaying}</Button>
        <Button kind="danger" onClick={answer(question.onYes)}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}
