import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { freePort } from "../free-port.ts";
import type { Mover } from "./crowd.ts";

// Its own client would run every move again, so the players speak its protocol directly, as Mökki's do.
const { io } = createRequire(createRequire(import.meta.url).resolve("boardgame.io/server"))(
  "socket.io-client",
);

async function newMover(port: number, matchID: string): Promise<Mover> {
  const socket = io(`http://127.0.0.1:${port}/flags`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
  });
  socket.emit("sync", matchID, "0", undefined, 1);
  await once(socket, "sync");
  let stateID = 0;
  return async () => {
    const payload = { type: "flag", args: [(stateID >> 1) % 256], playerID: "0" };
    socket.emit("update", { type: "MAKE_MOVE", payload }, stateID, matchID, "0");
    const state = await new Promise<{ _stateID: number }>((resolve) =>
      socket.once("update", (_: string, after: { _stateID: number }) => resolve(after)),
    );
    if (state._stateID !== ++stateID) throw new Error("boardgame.io did not play a move");
  };
}

export async function withRival<Result>(
  players: number,
  measure: (pid: number, movers: Mover[]) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const program = fileURLToPath(new URL("rival-server.mjs", import.meta.url));
  const child = spawn(process.execPath, [program, String(port)], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  try {
    await Promise.race([
      once(child.stdout, "data"),
      ended.then(() => Promise.reject(new Error("boardgame.io did not start"))),
    ]);
    const movers = await Promise.all(
      Array.from({ length: players }, (_, seat) => newMover(port, `m${seat}`)),
    );
    return await measure(Number(child.pid), movers);
  } finally {
    child.kill();
    await ended;
  }
}
