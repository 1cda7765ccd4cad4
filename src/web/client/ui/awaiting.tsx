import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RefusedError } from "../connection.ts";
import { usePage } from "../context.ts";
import type { Calls } from "../games.ts";
import type { Route } from "../route.ts";
import { Link } from "./link.tsx";
import { Prose } from "./prose.tsx";

interface Props<Name extends keyof Calls> {
  readonly name: Name;
  readonly input: Calls[Name]["input"];
  readonly title: string;
  readonly back: Route;
  children(answer: Calls[Name]["answer"]): VNode;
}

/** A page that shows one request's answer. Until that comes it shows a wait, or the refusal. */
export function Awaiting<Name extends keyof Calls>({
  name,
  input,
  title,
  back,
  children,
}: Props<Name>): VNode {
  const { say, call } = usePage();
  const [outcome, setOutcome] = useState<{ answer: Calls[Name]["answer"] } | { refusal: string } | null>(
    null,
  );
  useEffect(() => {
    // Answers come in the order of their requests, so the last one stays.
    call(name, input).then(
      (answer) => setOutcome({ answer }),
      ({ message }: RefusedError) => setOutcome({ refusal: message }),
    );
  }, [name, JSON.stringify(input), say]);
  if (outcome && "answer" in outcome) return children(outcome.answer);
  return (
    <main class="sheet narrow">
      <section class="card stack">
        <h1>{title}</h1>
        <p role="status">
          <Prose text={outcome?.refusal ?? say.page.working} />
        </p>
        <Link class="button" to={back}>
          {say.common.back}
        </Link>
      </section>
    </main>
  );
}
