import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { sizeTitle } from "../../../commands/minesweeper/screens/wording.ts";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import type { ShownBoard } from "../../protocol/minesweeper.ts";
import { useAnswer, usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, type Question } from "../ui/dialog.tsx";
import type { IconName } from "../ui/icon.tsx";
import { Nickname } from "../ui/nickname.tsx";
import { OpenGames } from "../ui/open-games.tsx";
import { RuleOptions, SizeOptions } from "./options.tsx";
import { Scores } from "./scores.tsx";
import { start } from "./starting.ts";
import { modeTitle } from "./wording.ts";

export function SetupPage(): VNode {
  const page = usePage();
  const { say, ask, viewer } = page;
  const words = say.minesweeperPage.setup;
  const last = useAnswer("minesweeper/setup", {})?.rules;
  const [chosen, setChosen] = useState<Rules | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const rules = chosen ?? last;
  if (!rules) return <main class="sheet" aria-busy="true" />;

  const startWith = (mode: "solo" | "coop" | "race") => async (): Promise<void> => {
    if (!form.current?.reportValidity()) return;
    if (mode === "solo") await start(page, rules, setQuestion);
    else if ((await ask("minesweeper/shared", { mode, rules })) !== undefined) page.showGame();
  };
  const way = (mode: "daily" | "coop" | "race", icon: IconName, onClick: () => unknown): VNode => (
    <li>
      <Button icon={icon} onClick={onClick}>
        {say.minesweeper.modes[mode]}
      </Button>
      <span class="small">{words.modes[mode]}</span>
    </li>
  );
  return (
    <main class="sheet setup-page">
      <form ref={form} class="card setup" onSubmit={(event) => event.preventDefault()}>
        <h1>{say.minesweeper.setup.title}</h1>
        <div class="stack">
          <SizeOptions size={rules.size} onChange={(size) => setChosen({ ...rules, size })} />
        </div>
        <div class="stack">
          <RuleOptions rules={rules} onChange={setChosen} />
          <Nickname />
        </div>
        <div class="start">
          <Button kind="primary" onClick={startWith("solo")}>
            {say.minesweeper.setup.start}
          </Button>
        </div>
      </form>
      <div class="setup-side">
        <OpenGames
          game="minesweeper"
          describe={({ setup }: ShownBoard) =>
            `${modeTitle(setup, say)} · ${sizeTitle(setup.rules.size, say)}`
          }
        />
        <section class="card stack">
          <h2>{words.otherWays}</h2>
          <ul class="ways">
            {way("daily", "calendar", () => start(page, null, setQuestion))}
            {viewer.hasCompany && way("coop", "people", startWith("coop"))}
            {viewer.hasCompany && way("race", "race", startWith("race"))}
          </ul>
        </section>
        <Scores />
      </div>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </main>
  );
}
