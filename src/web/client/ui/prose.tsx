import type { VNode } from "preact";

function inline(text: string): (string | VNode)[] {
  return text.split(/(\*\*.+?\*\*|`.+?`)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("`") ? <code>{part.slice(1, -1)}</code> : <b>{part.slice(2, -2)}</b>;
  });
}

/** Sentences that chat shares, with their `**bold**`, backticks and `-#` lines. Names never go through here. */
export function Prose({ text }: { readonly text: string }): VNode {
  return (
    <span class="prose">
      {text.split("\n").map((line) => (
        <span class={line.startsWith("-# ") ? "small" : undefined}>{inline(line.replace(/^-# /, ""))} </span>
      ))}
    </span>
  );
}
