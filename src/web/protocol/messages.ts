import { z } from "zod";
import type { Viewer } from "./common.ts";
import type { ShownGame } from "./shown.ts";

// What goes over the socket, as JSON. The page imports only types from here, so zod stays out of its bundle.

const secret = z.string().max(200);

const passSchema = z.union([
  z.strictObject({ session: secret }),
  z.strictObject({ link: secret }),
  z.strictObject({ activity: z.object({ code: secret, instanceId: z.string().regex(/^[\w-]{1,200}$/) }) }),
]);

/** What a page signs in with. A link and an Activity's code work once, and are traded for a session. */
export type Pass = z.infer<typeof passSchema>;

/** A connection's first message. Requests may follow it at once. */
export const helloSchema = z.object({
  pass: passSchema,
  /** Random for each load of the page, and kept over its reconnections. Its requests are numbered under it. */
  tab: z.string().regex(/^[\w-]{8,36}$/),
});

export type Hello = z.infer<typeof helloSchema>;

/**
 * Numbers grow, and requests are answered in their order. After a cut, the page sends every unanswered one
 * again under its old number. A move's number is saved with the move, so none is played twice.
 */
export const requestSchema = z.object({
  n: z.int().positive(),
  name: z.string().max(60),
  input: z.unknown(),
});

export type Request = z.infer<typeof requestSchema>;

export interface Welcome {
  readonly type: "welcome";
  readonly now: number;
  /** The secret to sign in with from now on. */
  readonly session: string;
  /** Only when an Activity's code was traded: for the SDK's `authenticate`. */
  readonly accessToken?: string;
  readonly viewer: Viewer;
  /** What the link or the launch was for. A null game leaves the choice to the player. */
  readonly destination: { readonly game: string | null; readonly id: string | null };
}

export interface Refused {
  /** A service's reason, or the code `failed`. */
  readonly reason: { readonly code: string };
  /** In the viewer's language. It may hold Markdown's backticks. */
  readonly text: string;
}

export type Answer<Value = unknown> = { readonly n: number } & (
  | { readonly value: Value }
  | { readonly refused: Refused }
);

/** Answers, a change that someone else made, or both. */
export interface Update {
  readonly type: "update";
  readonly now: number;
  /** The game that this page follows, as it is after these answers. */
  readonly shown?: ShownGame;
  readonly answers: readonly Answer[];
}

export type ServerMessage = Welcome | Update;

/** The requests of one part of the protocol by name, each with its input's schema. */
export type Schemas = Readonly<Record<string, z.ZodType>>;

/** For the page: the input and the answer of each request, under its full name. */
export type Calls<
  Part extends string,
  Inputs extends Schemas,
  Answers extends Record<keyof Inputs, unknown>,
> = {
  readonly [Name in keyof Inputs & string as `${Part}/${Name}`]: {
    readonly input: z.input<Inputs[Name]>;
    readonly answer: Answers[Name];
  };
};
