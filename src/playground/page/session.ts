import { createContext } from "preact";
import { useContext, useEffect, useReducer, useRef } from "preact/hooks";
import type { Room, ServerEvent, VisitorAction } from "../protocol.ts";
import { savedSeat, saveSeat } from "./saved-seat.ts";
import { type Change, initialState, reduce, type State } from "./state.ts";
import { type Words, wordsByLocale } from "./words.ts";

interface Connection extends State {
  send(action: VisitorAction): void;
  dispatch(change: Change): void;
  /** Says where the stand-in's answers to an Activity go. */
  relayTo(frame: (message: unknown) => void): void;
}

interface Session extends Connection {
  readonly room: Room;
  readonly words: Words;
}

const reconnectMs = 1000;

export const ConnectionContext = createContext<Connection | null>(null);

export function useSession(): Session {
  const connection = useContext(ConnectionContext);
  if (!connection?.room) throw new Error("The page has no room to show yet");
  return { ...connection, room: connection.room, words: wordsByLocale[connection.room.seat.locale] };
}

/** Keeps a socket open to the playground, and takes the same seat again after a reload or a restart. */
export function useConnection(): Connection {
  const [state, dispatch] = useReducer(reduce, initialState);
  const link = useRef<{ socket?: WebSocket; requests: number; frame?(message: unknown): void }>({
    requests: 0,
  }).current;

  function send(action: VisitorAction): void {
    if (link.socket?.readyState !== WebSocket.OPEN) return;
    const request = { id: ++link.requests, action };
    link.socket.send(JSON.stringify(request));
    dispatch({ kind: "sent", request });
  }

  function receive(event: ServerEvent): void {
    if (event.kind === "room") saveSeat(event.room.seat);
    if (event.kind === "to-activity") link.frame?.(event.message);
    dispatch(event);
  }

  function connect(): void {
    const seat = savedSeat();
    // Until the seat is taken the server speaks to its first user, whose room must not flash by.
    let heldBack: ServerEvent[] | null = seat && [];
    link.socket = new WebSocket(`ws://${location.host}/live`);
    link.socket.onopen = () => seat && send({ kind: "sit", seat });
    link.socket.onmessage = ({ data }) => {
      const event: ServerEvent = JSON.parse(data);
      if (heldBack && event.kind !== "done") {
        heldBack.push(event);
        return;
      }
      for (const each of [...(heldBack ?? []), event]) receive(each);
      heldBack = null;
    };
    link.socket.onclose = () => {
      dispatch({ kind: "disconnected" });
      setTimeout(connect, reconnectMs);
    };
  }

  function relayTo(frame: (message: unknown) => void): void {
    link.frame = frame;
  }

  useEffect(connect, []);
  return { ...state, send, dispatch, relayTo };
}
