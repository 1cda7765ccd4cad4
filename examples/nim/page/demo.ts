import { games } from "../../../src/web/client/games.ts";
import { nimPages } from "./index.tsx";

// Starts the live board with Nim added. A game in src/ is listed in games.ts instead.

games.push(nimPages);
await import("../../../src/web/client/main.tsx");
