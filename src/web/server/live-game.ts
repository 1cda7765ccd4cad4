import type { z } from "zod";
import type { Refusal } from "../../common/refusal.ts";
import type { GameTypes } from "../../games/contract.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { RankedGame } from "../../presenters/leaderboards/contract.ts";
import type { StatisticsOfGame } from "../../presenters/stats/contract.ts";
import type { Actor } from "../../services/actor.ts";
import type { RowResult } from "../../services/leaderboards/replays.ts";
import type { HostedGame } from "../../services/play/hosted-game.ts";
import type { SharedGame } from "../../services/play/lobbies.ts";
import type { SignedIn } from "../../services/sign-in/index.ts";
import type { Schemas } from "../protocol/messages.ts";

/** Its request is numbered, so that `act` plays it only once. */
export interface PageActor extends SignedIn {
  readonly requestId: NonNullable<Actor["requestId"]>;
}

export interface Handled<Value = unknown> {
  readonly value: Value;
  /** The page is shown this game, and follows it from now on. Null ends the following. */
  readonly show?: SharedGame | null;
}

/** Answers with an action's events, and shows its game. */
export async function showing<Events>(
  action: Promise<{ readonly snapshot: SharedGame; readonly events: Events }>,
): Promise<Handled<Events>> {
  const { snapshot, events } = await action;
  return { value: events, show: snapshot };
}

export type Handler<Input = unknown, Value = unknown> = (
  actor: PageActor,
  input: Input,
) => Promise<Handled<Value>>;

/** For clicks, which share a commit when several in a row are waiting. The actor has the last one's number. */
interface BatchHandler<Input = unknown, Value = unknown> {
  belongTogether(one: Input, other: Input): boolean;
  /** Gives a value for each. */
  run(actor: PageActor, requests: readonly Numbered<Input>[]): Promise<Handled<readonly Value[]>>;
}

interface Numbered<Input> {
  readonly n: number;
  readonly input: Input;
  readonly arrivedAt: number;
}

export type Handlers<Inputs extends Schemas, Answers extends Record<keyof Inputs, unknown>> = {
  readonly [Name in keyof Inputs]:
    | Handler<z.output<Inputs[Name]>, Answers[Name]>
    | BatchHandler<z.output<Inputs[Name]>, Answers[Name]>;
};

export interface RequestRoute extends BatchHandler {
  /** Its requests come in quick runs, which do not spend the player's allowance. Only these come in batches. */
  readonly isClick: boolean;
  readonly schema: z.ZodType;
}

/** Pairs each request of a part of the protocol with its handler. */
export function routes<Inputs extends Schemas, Answers extends Record<keyof Inputs, unknown>>(
  schemas: Inputs,
  handlers: Handlers<Inputs, Answers>,
): Record<string, RequestRoute> {
  const pairs = Object.entries(schemas).map(([name, schema]): [string, RequestRoute] => {
    // Its schema gives it the input that it was declared with.
    const handler = handlers[name] as Handler | BatchHandler;
    const isClick = typeof handler !== "function";
    return [name, { schema, isClick, ...(isClick ? handler : oneByOne(handler)) }];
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

/** Requests by name. One that `plays` keeps the guest's session for another week. */
export type GuestRequests = Readonly<Record<string, "plays" | "reads">>;

/** What a game adds for the live board. Opening a game, lobbies and rematches are common to all. */
export interface LivePart<T extends GameTypes = GameTypes, Facts = unknown> {
  readonly hosted: HostedGame<T, Facts>;
  /** A page asks for them as `NAME/request`, by the name of the game's rules. Without them it has no pages. */
  readonly routes?: Readonly<Record<string, RequestRoute>>;
  /** Those of its `routes` that a guest may use. A guest can be invited to any shared game, so list its moves. */
  readonly openToGuests?: GuestRequests;
  /** What a page may know of its facts, by default nothing. They must name nobody by their Discord id. */
  showFacts?(facts: Facts, actor: Actor): unknown;
  /** The replay of the game behind a leaderboard's row. Without it, rows are not links. */
  showRow?(actor: Actor, row: RowResult): Promise<unknown>;
}

/** A game of the registry, as the live board reads it. */
export interface LiveGame extends LivePart {
  explain?(refusal: Refusal, say: Sentences): string | null;
  /** Without it there are no statistics or leaderboards to ask for. */
  readonly rankings?: RankedGame & StatisticsOfGame;
}
