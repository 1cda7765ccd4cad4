import type { Sentences } from "../en/index.ts";
import { common } from "./common.ts";
import { format } from "./format.ts";

export const fi: Sentences = {
  format,
  common,
};
