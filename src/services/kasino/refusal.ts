import { Refusal } from "../../common/refusal.ts";

export type KasinoReason =
  | { readonly code: "yourself" | "bot" | "side-full" | "no-sides" }
  | { readonly code: "too-many-seated"; readonly seated: number };

export class KasinoRefusal extends Refusal<KasinoReason> {}
