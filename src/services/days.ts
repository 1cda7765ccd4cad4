import type { Calendar } from "../games/calendar.ts";
import type { Actor } from "./actor.ts";

// The installation's days, for the front ends.

export function today({ backend }: Actor): number {
  return backend.today();
}

export function calendarOf({ backend }: Actor): Pick<Calendar, "zone" | "dayOf" | "startOf"> {
  return backend.calendar;
}
