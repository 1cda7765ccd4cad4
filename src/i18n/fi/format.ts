import { formatsFor } from "../formats.ts";

export const format = formatsFor("fi-FI");
