// A thread does not inherit the TypeScript loader, so in a checkout it starts here.
import { register } from "tsx/esm/api";

register();
await import("./worker.ts");
