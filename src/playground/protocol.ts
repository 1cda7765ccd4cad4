import { z } from "zod";
import type { ActivityInvite } from "./discord/activities.ts";
import type { User } from "./discord/actor.ts";
import type { GuildRole } from "./discord/guilds.ts";
import type { Violation } from "./discord/refusal.ts";
import type { Command } from "./discord/rules/command.ts";
import type { Component } from "./discord/rules/components.ts";
import type { ModalForm } from "./discord/rules/modal.ts";

// What the page and its server say to each other over a socket.

const seat = z.object({ userId: z.string(), dm: z.boolean(), locale: z.enum(["en-US", "fi"]) });
const user = z.object({ id: z.string() });
const picks = z.array(z.union([z.string(), user]));
const control = { messageId: z.string(), render: z.int(), customId: z.string() };

const action = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("sit"), seat }),
  z.object({
    kind: z.literal("command"),
    name: z.string(),
    values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), user])),
  }),
  z.object({ kind: z.literal("press"), ...control }),
  z.object({ kind: z.literal("choose"), ...control, picks }),
  z.object({ kind: z.literal("submit"), fields: z.record(z.string(), z.union([z.string(), picks])) }),
  z.object({ kind: z.literal("user-command"), name: z.string(), target: user }),
  /** `invite` is its place among the room's. */
  z.object({ kind: z.literal("launch"), invite: z.int().optional() }),
  z.object({ kind: z.literal("leave-activity") }),
  z.object({ kind: z.literal("from-activity"), message: z.unknown() }),
  z.object({ kind: z.literal("dismiss"), messageId: z.string() }),
]);

export const pageRequest = z.object({ id: z.int(), action });

export type Vantage = z.infer<typeof seat>;
export type Picks = z.infer<typeof picks>;
export type VisitorAction = z.infer<typeof action>;
export type PageRequest = z.infer<typeof pageRequest>;

export interface CastMember extends User {
  readonly managesServer?: boolean;
}

export interface FileView {
  readonly name: string;
  readonly url: string;
  readonly length: number;
  readonly size: { readonly width: number; readonly height: number } | null;
}

export interface MessageView {
  readonly id: string;
  /** Tells this render from the message's others. */
  readonly render: number;
  readonly usedCommand: { readonly userId: string; readonly name: string } | null;
  readonly content: string;
  readonly components: readonly Component[];
  readonly files: readonly FileView[];
  readonly isPrivate: boolean;
  readonly isThinking: boolean;
  /** Whether it answers something that the viewer did. */
  readonly answersMe: boolean;
  readonly pingsMe: boolean;
  readonly createdAt: number;
}

export interface Room {
  readonly seat: Vantage;
  readonly people: readonly CastMember[];
  readonly roles: readonly GuildRole[];
  readonly commands: readonly Command[];
  readonly userCommands: readonly Command[];
  readonly invites: readonly ActivityInvite[];
  readonly isBotOnline: boolean;
  readonly messages: readonly MessageView[];
}

export type ServerEvent =
  | { readonly kind: "room"; readonly room: Room }
  | { readonly kind: "message"; readonly message: MessageView }
  | { readonly kind: "delete"; readonly messageId: string }
  | { readonly kind: "modal"; readonly form: ModalForm }
  /** Opens the frame, or with null closes it. */
  | { readonly kind: "activity"; readonly path: string | null }
  | { readonly kind: "to-activity"; readonly message: unknown }
  | { readonly kind: "violation"; readonly violation: Violation }
  | { readonly kind: "done"; readonly id: number; readonly failure: string | null };
