import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

interface CopyField {
  readonly field: RefObject<HTMLInputElement>;
  readonly isCopied: boolean;
  copy(): Promise<void>;
}

/** For a read-only field with a Copy button. */
export function useCopyField(text: string): CopyField {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    // An Activity's frame may not use the clipboard, and then the selection is there to copy by hand.
    field.current?.select();
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => null,
    );
  }
  return { field, isCopied: copied === text, copy };
}
