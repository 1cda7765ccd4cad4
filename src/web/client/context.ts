import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Sentences } from "../../i18n/index.ts";
import type { Viewer } from "../protocol/common.ts";
import type { ShownGame } from "../protocol/shown.ts";
import { type Call, type ConnectionState, RefusedError } from "./connection.ts";
import type { Calls } from "./games.ts";
import type { Route } from "./route.ts";
import type { DiscordClient } from "./sign-in/activity.ts";
import type { Question } from "./ui/dialog.tsx";

/** What every part of the page can use. */
export interface Page extends Pick<ConnectionState, "status" | "shown" | "unanswered"> {
  readonly viewer: Viewer;
  readonly say: Sentences;
  /** The player's switch is on, and their device does not ask for less motion. CSS has the class `animated`. */
  readonly isAnimated: boolean;
  /** Rejects with a `RefusedError`. */
  readonly call: Call;
  /** Like `call`, but it tells the player of a refusal, and then gives undefined. */
  ask<Name extends keyof Calls>(
    name: Name,
    input: Calls[Name]["input"],
  ): Promise<Calls[Name]["answer"] | undefined>;
  /** Shows a toast. Its text is read as Markdown, so it must not hold a player's name. */
  tell(text: string): void;
  /** Opens a dialog that asks before something costly is done. */
  confirm(question: Question): void;
  go(route: Route, how?: "push" | "replace"): void;
  /** Goes to the game that the latest answer showed. */
  showGame(): void;
  /** `shown` as it is now, for after an `await`. */
  latest(): ShownGame | null;
  /** Absent in an Activity, where Discord says who is playing. */
  readonly signOut: (() => Promise<void>) | undefined;
  /** Only in an Activity. */
  readonly discord: DiscordClient | undefined;
  /** By the server's clock. */
  now(): number;
}

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("This component is outside the page");
  return page;
}

/** The inputs of the requests of one name that are still on their way. */
export function useUnanswered<Name extends keyof Calls>(name: Name): Calls[Name]["input"][] {
  const requests = usePage().unanswered.filter((request) => request.name === name);
  return requests.map(({ input }) => input as Calls[Name]["input"]);
}

/**
 * Asks whenever the input changes, and with `everyMs` again and again. The last answer stays meanwhile. `onGone` runs
 * if a repeat finds that its game no longer exists.
 */
export function useAnswer<Name extends keyof Calls>(
  name: Name,
  input: Calls[Name]["input"],
  everyMs?: number,
  onGone?: () => void,
): Calls[Name]["answer"] | undefined {
  const { ask, call } = usePage();
  const [answer, setAnswer] = useState<Calls[Name]["answer"]>();
  useEffect(() => {
    let isWanted = true;
    let timer = 0;
    const take = (value: Calls[Name]["answer"] | undefined): void => {
      if (!isWanted) return;
      if (value !== undefined) setAnswer(() => value);
      if (everyMs) timer = window.setTimeout(again, everyMs);
    };
    const again = (): void => {
      if (document.hidden) take(undefined);
      else call(name, input).then(take, fail);
    };
    const fail = (error: unknown): void => {
      if (isWanted && error instanceof RefusedError && error.refused.reason.code === "gone") onGone?.();
      take(undefined);
    };
    ask(name, input).then(take);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, JSON.stringify(input), everyMs]);
  return answer;
}
