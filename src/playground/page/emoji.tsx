import type { VNode } from "preact";

/** Chromium leaves the font's keycap digits blank, so CSS draws those. */
export function Emoji({ name }: { name: string }): VNode {
  const digit = /^\d/.exec(name)?.[0];
  return (
    <span class="emoji" data-keycap={digit}>
      {name}
    </span>
  );
}
