import type { Feature } from "./contract.ts";

export const features: readonly Feature[] = [];
