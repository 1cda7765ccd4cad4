import { common } from "./common.ts";
import { format } from "./format.ts";

export const en = {
  format,
  common,
};

/** English sets the shape, so a sentence missing from another language is a type error. */
export type Sentences = typeof en;
