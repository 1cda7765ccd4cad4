import type { Violation } from "../discord/refusal.ts";
import type { ModalForm } from "../discord/rules/modal.ts";
import type { MessageView, PageRequest, Room, ServerEvent, VisitorAction } from "../protocol.ts";

export interface State {
  readonly room: Room | null;
  readonly isConnected: boolean;
  readonly pending: readonly PageRequest[];
  /** What went wrong with the latest action. */
  readonly failure: { readonly action: VisitorAction; readonly reason: string } | null;
  readonly modal: ModalForm | null;
  /** The address in the Activity's frame. */
  readonly activity: string | null;
  readonly isActivityMinimised: boolean;
  readonly violations: readonly Violation[];
}

export type Change =
  | ServerEvent
  | { readonly kind: "sent"; readonly request: PageRequest }
  | { readonly kind: "disconnected" | "modal-closed" | "activity-toggled" | "violations-cleared" };

const violationsShown = 5;

export const initialState: State = {
  room: null,
  isConnected: false,
  pending: [],
  failure: null,
  modal: null,
  activity: null,
  isActivityMinimised: false,
  violations: [],
};

export function reduce(state: State, change: Change): State {
  switch (change.kind) {
    case "room":
      return { ...state, room: change.room, isConnected: true };
    case "message":
      return withMessages(state, (messages) => upsert(messages, change.message));
    case "delete":
      return withMessages(state, (messages) => messages.filter(({ id }) => id !== change.messageId));
    case "modal":
      return { ...state, modal: change.form };
    case "activity":
      return { ...state, activity: change.path, isActivityMinimised: false };
    case "activity-toggled":
      return { ...state, isActivityMinimised: !state.isActivityMinimised };
    case "to-activity":
      return state;
    case "modal-closed":
      return { ...state, modal: null };
    case "violation":
      return { ...state, violations: [...state.violations, change.violation].slice(-violationsShown) };
    case "violations-cleared":
      return { ...state, violations: [] };
    case "sent":
      return { ...state, pending: [...state.pending, change.request], failure: null };
    case "done":
      return finish(state, change.id, change.failure);
    case "disconnected":
      return { ...state, isConnected: false, pending: [], modal: null };
  }
}

function finish(state: State, requestId: number, reason: string | null): State {
  const action = state.pending.find(({ id }) => id === requestId)?.action;
  return {
    ...state,
    pending: state.pending.filter(({ id }) => id !== requestId),
    failure: action && reason ? { action, reason } : state.failure,
    // A modal stays open when its submit fails, so that what was typed is not lost.
    modal: action?.kind === "submit" && !reason ? null : state.modal,
  };
}

function withMessages(state: State, change: (messages: readonly MessageView[]) => MessageView[]): State {
  return { ...state, room: state.room && { ...state.room, messages: change(state.room.messages) } };
}

function upsert(messages: readonly MessageView[], message: MessageView): MessageView[] {
  return [...messages.filter(({ id }) => id !== message.id), message].sort((a, b) =>
    Number(BigInt(a.id) - BigInt(b.id)),
  );
}
