import { formatsFor } from "../formats.ts";

export const format = formatsFor("en-GB");
