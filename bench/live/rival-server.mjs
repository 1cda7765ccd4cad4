// boardgame.io hosting a 16×16 flag game in memory, with nothing that could slow it down.
import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const flags = {
  name: "flags",
  disableUndo: true,
  setup: () => ({ faces: Array(256).fill("#") }),
  moves: {
    flag({ G }, cell) {
      G.faces[cell] = G.faces[cell] === "F" ? "#" : "F";
    },
  },
};

const server = Server({ games: [flags], origins: false });
// Its own `run` takes no address, and would listen on all of them.
const listen = server.app.listen;
server.app.listen = (port, ready) => listen.call(server.app, port, "127.0.0.1", ready);
await server.run(Number(process.argv[2]));
console.log("Ready");
