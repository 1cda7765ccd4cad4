import type { Vantage } from "../protocol.ts";

// Session storage outlives a reload and belongs to one tab, so two tabs can still be two players.

export function savedSeat(): Vantage | null {
  const userId = sessionStorage.getItem("userId");
  if (userId === null) return null;
  const locale = sessionStorage.getItem("locale") === "fi" ? "fi" : "en-US";
  return { userId, dm: sessionStorage.getItem("dm") === "true", locale };
}

export function saveSeat(seat: Vantage): void {
  for (const [key, value] of Object.entries(seat)) sessionStorage.setItem(key, String(value));
}
