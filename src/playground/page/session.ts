import { createContext } from "preact";
import { useContext, useEffect, useReducer, useRef } from "preact/hooks";
import type { Action, Room, Seat } from "../protocol.ts";
import { type Change, initialState, reduce, type State } from "./state.ts";
import { type Words, wordsByLocale } from "./words.ts";

interface Connection extends State {
  send(action: Action): void;
  dispatch(change: Change): void;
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

/** Keeps a socket open to the playground, and takes the same seat again after it restarts. */
export function useConnection(): Connection {
  const [state, dispatch] = useReducer(reduce, initialState);
  const link = useRef<{ socket?: WebSocket; seat?: Seat; requests: number }>({ requests: 0 }).current;

  function send(action: Action): void {
    if (link.socket?.readyState !== WebSocket.OPEN) return;
    if (action.kind === "sit") link.seat = action.seat;
    const request = { id: ++link.requests, action };
    link.socket.send(JSON.stringify(request));
    dispatch({ kind: "sent", request });
  }

  function connect(): void {
    link.socket = new WebSocket(`ws://${location.host}/live`);
    link.socket.onopen = () => link.seat && send({ kind: "sit", seat: link.seat });
    link.socket.onmessage = ({ data }) => dispatch(JSON.parse(data));
    link.socket.onclose = () => {
      dispatch({ kind: "disconnected" });
      setTimeout(connect, reconnectMs);
    };
  }

  useEffect(connect, []);
  return { ...state, send, dispatch };
}
