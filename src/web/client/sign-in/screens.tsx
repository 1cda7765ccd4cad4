import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Sentences } from "../../../i18n/index.ts";
import type { Conflict } from "../../protocol/messages.ts";
import { usePage } from "../context.ts";
import type { Route } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Prose } from "../ui/prose.tsx";
import type { ActivityProblem } from "./activity-credentials.ts";

// Whose page this is.

interface QuestionProps {
  readonly conflict: Conflict;
  readonly say: Sentences;
  onChoose(choice: "link" | "session"): void;
}

/** For a browser that is signed in, and has opened a link that is someone else's or no longer works. */
export function LinkQuestion({ conflict: { current, offered }, say, onChoose }: QuestionProps): VNode {
  const { account, signedOut } = say.page;
  return (
    <main class="gate">
      <Icon name="cottage" />
      <h1>{offered === null ? signedOut.link.title : account.linkIsFor(offered)}</h1>
      <p role="status">
        {offered === null ? <Prose text={signedOut.link.advice} /> : account.switchOnlyIfYou}
      </p>
      <p>{account.browserIs(current)}</p>
      <div class="buttons">
        <Button onClick={() => onChoose("session")}>{account.continueAs(current)}</Button>
        {offered !== null && <Button onClick={() => onChoose("link")}>{account.switchTo(offered)}</Button>}
      </div>
    </main>
  );
}

interface TroubleProps {
  readonly problem: ActivityProblem;
  readonly say: Sentences;
  onRetry(): void;
}

export function ActivityTrouble({ problem: { kind, detail }, say, onRetry }: TroubleProps): VNode {
  const words = say.play.activity;
  return (
    <main class="gate">
      <Icon name="cottage" />
      <h1>{words.problems[kind].title}</h1>
      <p role="status">{words.problems[kind].advice}</p>
      {detail && <p class="small">{words.reason(detail)}</p>}
      {kind !== "silent" && <Button onClick={onRetry}>{words.tryAgain}</Button>}
      <p>
        <Prose text={words.useBrowser} />
      </p>
    </main>
  );
}

export function Account(): VNode {
  const { say, viewer, signOut } = usePage();
  return (
    <div class="account">
      <p>{say.page.account.signedInAs(viewer.name)}</p>
      {signOut && <Button onClick={signOut}>{say.page.account.signOut}</Button>}
    </div>
  );
}

/** It stays on a game's first page. A board needs the whole screen, so there it is a passing notice. */
export function LapseNotice({ route }: { readonly route: Route }): VNode | null {
  const { say, viewer, tell } = usePage();
  useEffect(() => {
    if (viewer.hasLapsed && route.page) tell(say.common.problems["server-lapsed"]);
  }, [viewer.hasLapsed]);
  return viewer.hasLapsed && !route.page ? (
    <p class="lapsed">{say.common.problems["server-lapsed"]}</p>
  ) : null;
}
