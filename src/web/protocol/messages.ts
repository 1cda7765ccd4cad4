import { z } from "zod";
import type { LinkPreview } from "../../services/guests/joining.ts";
import type { Launch, LinkConflict } from "../../services/sign-in/index.ts";
import type { Viewer } from "./common.ts";
import type { ShownGame } from "./shown.ts";

// What goes over the socket, as JSON. The page imports only types from here, so zod stays out of its bundle.

const secret = z.string().max(200);

const guestPass = z.strictObject({
  /** The secret of a guest link. */
  guest: secret,
  /** The browser's own secret. With the link, it leads back to the seat that this browser took. */
  key: secret.min(32),
  locale: z.string().regex(/^[\w-]{0,12}$/),
  /** Without it, a browser that has no seat is answered with a `JoinForm`. */
  name: z.string().max(1000).optional(),
});

export type GuestCredential = z.infer<typeof guestPass>;

const passSchema = z.union([
  guestPass,
  z.strictObject({ session: secret }),
  z.strictObject({
    link: secret,
    /** An idempotency key: with it a used link gives the same session again, in case the welcome was lost. */
    retryKey: secret.min(32).optional(),
    /** The browser's random id. */
    browser: z
      .string()
      .regex(/^[\w-]{36}$/)
      .optional(),
    /** The session that the browser has already. Unless the link is the same player's, the answer is a `Conflict`. */
    current: secret.optional(),
  }),
  z.strictObject({
    activity: z.object({
      code: secret,
      instanceId: z.string().regex(/^[\w-]{1,200}$/),
      /** Of the shared link that the Activity was opened by. */
      customId: z.string().max(64).optional(),
    }),
  }),
]);

/** What a page signs in with. A link and an Activity's code work once, and are traded for a session. */
export type Credential = z.infer<typeof passSchema>;

const tab = z.string().regex(/^[\w-]{8,36}$/);

/** A connection's first message. Requests may follow it at once. */
export const helloSchema = z.object({
  pass: passSchema,
  /** Random for each load of the page, and kept over its reconnections. Its requests are numbered under it. */
  tab,
});

export type Hello = z.infer<typeof helloSchema>;

/**
 * Numbers grow, and requests are answered in their order. After a disconnection, the page sends every unanswered one
 * again under its old number. A move's number is saved with the move, so none is played twice.
 */
export const requestSchema = z.object({
  n: z.int().positive(),
  /** Only on a request that was kept over a reload: the tab that numbered it. */
  tab: tab.optional(),
  name: z.string().max(60),
  input: z.unknown(),
});

export type Request = z.infer<typeof requestSchema>;

/** A browser cannot send WebSocket's own ping. This one may follow the hello at any time, and waits for nothing. */
export interface Ping {
  readonly type: "ping";
}

interface Pong {
  readonly type: "pong";
  readonly now: number;
}

export interface Welcome {
  readonly type: "welcome";
  readonly now: number;
  /** The secret to sign in with from now on. */
  readonly session: string;
  /** Only when an Activity's code was traded: for the SDK's `authenticate`. */
  readonly accessToken?: string;
  /** The same in all of a player's sessions, so that moves kept over a reload are sent only as their maker. */
  readonly playerKey: string;
  readonly viewer: Viewer;
  /** What the link or the launch was for. A null game leaves the choice to the player. */
  readonly destination: { readonly game: string | null; readonly id: string | null };
}

/** In place of a welcome, before the socket is closed. The page asks, and comes back with the link or the session. */
export interface Conflict extends LinkConflict {
  readonly type: "conflict";
  readonly now: number;
}

/** In place of a welcome, before the socket is closed. The page asks for a name, and comes back with it. */
export interface JoinForm {
  /** Null if the link does not work. */
  readonly preview: LinkPreview | null;
  /** Why it does not, or why the name was refused. */
  readonly problem: string | null;
}

interface JoinFormMessage extends JoinForm {
  readonly type: "join-form";
  readonly now: number;
}

export interface Refused {
  /** A service's reason, or the code `failed`. */
  readonly reason: { readonly code: string };
  /** In the viewer's language. It may hold Markdown's backticks. */
  readonly text: string;
}

export type RpcResponse<Value = unknown> = { readonly n: number } & (
  | { readonly value: Value }
  | { readonly refused: Refused }
);

/**
 * Answers, a change that someone else made, or both. A view is about a kilobyte, so it is sent whole: there are no
 * patches to get out of step, and a page that is behind skips to the latest.
 */
export interface Update {
  readonly type: "update";
  readonly now: number;
  /** The game that this page follows, as it is after these answers. Null if it is deleted, or closed to the viewer. */
  readonly shown?: ShownGame | null;
  /** That game's number of onlookers, when nothing else has changed. */
  readonly onlookers?: number;
  readonly answers: readonly RpcResponse[];
}

/** The player has pressed Open in Discord in the page's channel. Discord tells an open Activity nothing of that. */
interface Launched {
  readonly type: "launch";
  readonly now: number;
  readonly launch: Launch;
}

export type ServerMessage = Welcome | Conflict | JoinFormMessage | Update | Launched | Pong;

/** The requests of one part of the protocol by name, each with its input's schema. */
export type Schemas = Readonly<Record<string, z.ZodType>>;

/** For the page: the input and the answer of each request, under its full name. */
export type CallsOf<
  Part extends string,
  Inputs extends Schemas,
  Answers extends Record<keyof Inputs, unknown>,
> = {
  readonly [Name in keyof Inputs & string as `${Part}/${Name}`]: {
    readonly input: z.input<Inputs[Name]>;
    readonly answer: Answers[Name];
  };
};
