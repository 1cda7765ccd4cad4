import { Refusal } from "../../refusal.ts";

export type KasinoReason =
  { readonly code: "yourself" | "bot" } | { readonly code: "too-many-seated"; readonly seated: number };

export class KasinoRefusal extends Refusal<KasinoReason> {}
