import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import { useAnswer, usePage } from "../context.ts";
import { Leaderboard } from "../leaderboards/index.tsx";
import { Nickname } from "../preferences/nickname.tsx";
import { Button } from "../ui/button.tsx";
import { RuleOptions, SizeOptions } from "./options.tsx";
import { OtherGames } from "./other-games.tsx";
import { start } from "./starting.ts";

export function SetupPage(): VNode {
  const page = usePage();
  const { say } = page;
  const last = useAnswer("minesweeper/setup", {})?.rules;
  const [chosen, setChosen] = useState<Rules | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const rules = chosen ?? last;
  if (!rules) return <main class="sheet" aria-busy="true" />;

  const checked = (): Rules | null => (form.current?.reportValidity() ? rules : null);
  return (
    <main class="sheet setup-page">
      <form ref={form} class="card setup" onSubmit={(event) => event.preventDefault()}>
        <h1>{say.minesweeper.result.newGame}</h1>
        <div class="stack">
          <SizeOptions size={rules.size} onChange={(size) => setChosen({ ...rules, size })} />
        </div>
        <div class="stack">
          <RuleOptions rules={rules} onChange={setChosen} />
          <Nickname />
        </div>
        <div class="start">
          <Button kind="primary" onClick={() => checked() && start(page, { rules })}>
            {say.common.lobby.start}
          </Button>
        </div>
      </form>
      <div class="setup-side">
        <OtherGames rules={checked} />
        <Leaderboard game="minesweeper" title={say.common.leaderboard} words={["overview"]} />
      </div>
    </main>
  );
}
