import { filled, stroked } from "./paint/art.ts";

export const tick = stroked("M26 50 L43 67 L75 30", 14);
export const star = filled("M50 8 L62 37 L93 39 L69 59 L77 90 L50 73 L23 90 L31 59 L7 39 L38 37 Z", 6);
export const arrow = stroked("M12 50 H86 M58 22 L86 50 L58 78", 13);
export const pointer = filled("M24 18 L80 50 L24 82 Z", 12);
