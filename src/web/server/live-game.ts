import type { z } from "zod";
import type { Feature } from "../../commands/contract.ts";
import type { GameStatistics } from "../../commands/stats/contract.ts";
import type { GameTypes } from "../../games/contract.ts";
import type { Actor } from "../../services/actor.ts";
import type { HostedGame } from "../../services/hosted-game.ts";
import type { SharedGame } from "../../services/lobbies.ts";
import type { SignedIn } from "../../services/sign-ins.ts";
import type { Schemas } from "../protocol/messages.ts";

/** Its request is numbered, so that `act` plays it only once. */
export interface PageActor extends SignedIn {
  readonly numbered: NonNullable<Actor["numbered"]>;
}

export interface Handled<Value = unknown> {
  readonly value: Value;
  /** The page is shown this game, and follows it from now on. Null ends the following. */
  readonly show?: SharedGame | null;
}

/** Answers with an action's events, and shows its game. */
export async function showing<Events>(
  action: Promise<{ readonly session: SharedGame; readonly events: Events }>,
): Promise<Handled<Events>> {
  const { session, events } = await action;
  return { value: events, show: session };
}

export type Handler<Input = unknown, Value = unknown> = (
  actor: PageActor,
  input: Input,
) => Promise<Handled<Value>>;

/** For requests that can share a commit when several in a row are waiting. The actor has the last one's number. */
interface BatchHandler<Input = unknown, Value = unknown> {
  belongTogether(one: Input, other: Input): boolean;
  /** Gives a value for each. */
  run(actor: PageActor, requests: readonly Numbered<Input>[]): Promise<Handled<readonly Value[]>>;
}

export interface Numbered<Input> {
  readonly n: number;
  readonly input: Input;
}

export type Handlers<Inputs extends Schemas, Answers extends Record<keyof Inputs, unknown>> = {
  readonly [Name in keyof Inputs]:
    | Handler<z.output<Inputs[Name]>, Answers[Name]>
    | BatchHandler<z.output<Inputs[Name]>, Answers[Name]>;
};

export interface Route extends BatchHandler {
  readonly schema: z.ZodType;
}

/** Pairs each request of a part of the protocol with its handler. */
export function routes<Inputs extends Schemas, Answers extends Record<keyof Inputs, unknown>>(
  schemas: Inputs,
  handlers: Handlers<Inputs, Answers>,
): Record<string, Route> {
  const pairs = Object.entries(schemas).map(([name, schema]): [string, Route] => {
    // Its schema gives it the input that it was declared with.
    const handler = handlers[name] as Handler | BatchHandler;
    return [name, { schema, ...(typeof handler === "function" ? oneByOne(handler) : handler) }];
  });
  return Object.fromEntries(pairs);
}

function oneByOne(handler: Handler): BatchHandler {
  return {
    belongTogether: () => false,
    async run(actor, [request]) {
      const { value, show } = await handler(actor, request?.input);
      return { value: [value], show };
    },
  };
}

/** A game's part of the live board. Looking, lobbies and rematches are common to all. */
export interface LiveGame<T extends GameTypes = GameTypes, Facts = unknown>
  extends Pick<Feature, "explain">,
    Pick<GameStatistics, "categories"> {
  readonly hosted: HostedGame<T, Facts>;
  /** A page asks for them as `NAME/request`, by the name of the game's rules. */
  readonly routes: Readonly<Record<string, Route>>;
  /** What a page may know of its facts. They must name nobody by their Discord id. */
  showFacts(facts: Facts, actor: Actor): unknown;
}
