import type { VNode } from "preact";
import { Activity } from "./activity.tsx";
import { Chat } from "./chat.tsx";
import { CommandBox } from "./command-box.tsx";
import { Header } from "./header.tsx";
import { Modal } from "./modal.tsx";
import { ConnectionContext, useConnection, useSession } from "./session.ts";

export function App(): VNode | null {
  const connection = useConnection();
  if (!connection.room) return null;
  return (
    <ConnectionContext.Provider value={connection}>
      <div class="app" aria-busy={connection.pending.length > 0}>
        <Header />
        <Alerts />
        <Chat />
        <CommandBox />
        {connection.activity && <Activity path={connection.activity} />}
        {connection.modal && <Modal form={connection.modal} />}
      </div>
    </ConnectionContext.Provider>
  );
}

function Alerts(): VNode {
  const { room, isConnected, violations, words, dispatch } = useSession();
  return (
    <>
      {!(isConnected && room.isBotOnline) && (
        <p class="notice" role="status">
          {isConnected ? words.offline : words.disconnected}
        </p>
      )}
      {violations.length > 0 && (
        <div class="violations" role="alert">
          <strong>{words.refused}</strong>
          <button
            type="button"
            class="icon"
            aria-label={words.close}
            onClick={() => dispatch({ kind: "violations-cleared" })}
          >
            ×
          </button>
          {violations.map(({ code, reason }) => (
            <code>{code ? `${code} ${reason}` : reason}</code>
          ))}
        </div>
      )}
    </>
  );
}
