import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HouseRules } from "../../../games/kasino/house-rules.ts";
import { type LessonPage, lessonPagesFor } from "../../../games/kasino/lessons.ts";
import { useAnswer, usePage } from "../context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Pager } from "../ui/pager.tsx";
import { Prose } from "../ui/prose.tsx";

function Lesson({ page, rules }: { readonly page: LessonPage; readonly rules: HouseRules }): VNode {
  const { say } = usePage();
  const picture = useAnswer("kasino/lesson", { page, rules });
  const { title, body, alt } = say.kasino.lessons[page];
  const text = typeof body === "string" ? body : body(rules);
  return (
    <div class="stack lesson">
      <h3>{title}</h3>
      <div class="lesson-picture">
        {picture && <img src={`data:image/png;base64,${picture}`} alt={alt} />}
      </div>
      {/* Prose has no italics. */}
      <Prose text={text.replace(/\*+/g, "**")} />
    </div>
  );
}

export function HowToPlay({ rules, onClose }: { readonly rules: HouseRules; onClose(): void }): VNode {
  const { say } = usePage();
  const [place, setPlace] = useState(0);
  const pages = lessonPagesFor(rules);
  return (
    <Dialog title={say.kasino.menu.howToPlay} onClose={onClose}>
      <Lesson key={place} page={pages[place] ?? pages[0]} rules={rules} />
      <Pager page={place} pageCount={pages.length} onTurn={setPlace} />
    </Dialog>
  );
}
