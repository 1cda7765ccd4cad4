import type { Cell } from "../grid.ts";
import type { Clue, Verdicts } from "./clues.ts";
import type { Group, Region } from "./regions.ts";

/** Putting `mines` mines in a group leads from one state of the clues to another. */
export interface Transition {
  readonly from: number;
  readonly to: number;
  readonly mines: number;
}

export interface Stage {
  readonly cells: readonly Cell[];
  readonly choices: readonly Transition[];
}

/**
 * Every layout of a region, as the paths from state 0 to state 0 that take one choice at each stage.
 * Partial layouts that leave the clues with the same needs share a state, which keeps this small.
 * If no layout fits, no stage has a choice.
 */
export type Layouts = readonly Stage[];

/** The choices that may still be tried. Several searches can share one budget. */
export interface Budget {
  choices: number;
}

/** One clue's part in a stage. */
interface Slot {
  readonly clue: Clue;
  /** Where the state before holds the clue's need, or -1 if the clue begins here. */
  readonly source: number;
  readonly touched: boolean;
  /** How many of its cells belong to later stages. */
  readonly room: number;
}

/** What each half-done clue still needs, a character for each, so that a Map can merge equal states. */
type State = string;

/** Null if the budget runs out. */
export function layoutsOf(region: Region, budget: Budget): Layouts | null {
  const stages: Stage[] = [];
  let states: State[] = [""];
  let halfDone: Slot[] = [];
  for (const group of region) {
    const slots = slotsOf(group, halfDone);
    halfDone = slots.filter((slot) => slot.room > 0);
    const touched = slots.filter((slot) => slot.touched);
    const reached = new Map<State, number>();
    const choices: Transition[] = [];
    for (const [from, state] of states.entries()) {
      const { least, most } = allowedMines(state, touched, group);
      for (let mines = least; mines <= most; mines++) {
        if (--budget.choices < 0) return null;
        choices.push({ from, to: indexIn(reached, stateAfter(state, halfDone, mines)), mines });
      }
    }
    stages.push({ cells: group.cells, choices });
    states = [...reached.keys()];
  }
  return withoutDeadEnds(stages);
}

export function isImpossible(layouts: Layouts): boolean {
  return layouts.some((stage) => stage.choices.length === 0);
}

/** The cells on which all the layouts agree. */
export function agreedCells(layouts: Layouts): Verdicts {
  const verdicts = new Map<Cell, boolean>();
  for (const { cells, choices } of layouts) {
    const isMine = choices.every((choice) => choice.mines === cells.length);
    if (!isMine && choices.some((choice) => choice.mines > 0)) continue;
    for (const cell of cells) verdicts.set(cell, isMine);
  }
  return verdicts;
}

function slotsOf(group: Group, halfDone: readonly Slot[]): Slot[] {
  const slotOf = (clue: Clue, source: number, room: number): Slot => {
    const touched = group.clues.includes(clue);
    return { clue, source, touched, room: touched ? room - group.cells.length : room };
  };
  const beginning = group.clues.filter((clue) => halfDone.every((slot) => slot.clue !== clue));
  return [
    ...halfDone.map((slot, source) => slotOf(slot.clue, source, slot.room)),
    ...beginning.map((clue) => slotOf(clue, -1, clue.cells.length)),
  ];
}

function needOf(state: State, slot: Slot): number {
  return slot.source < 0 ? slot.clue.mines : state.charCodeAt(slot.source);
}

function allowedMines(state: State, touched: readonly Slot[], group: Group): { least: number; most: number } {
  let least = 0;
  let most = group.cells.length;
  for (const slot of touched) {
    const need = needOf(state, slot);
    least = Math.max(least, need - slot.room);
    most = Math.min(most, need);
  }
  return { least, most };
}

function stateAfter(state: State, halfDone: readonly Slot[], mines: number): State {
  return String.fromCharCode(...halfDone.map((slot) => needOf(state, slot) - (slot.touched ? mines : 0)));
}

function indexIn(states: Map<State, number>, state: State): number {
  const known = states.get(state);
  if (known !== undefined) return known;
  states.set(state, states.size);
  return states.size - 1;
}

function withoutDeadEnds(stages: readonly Stage[]): Layouts {
  const kept: Stage[] = [];
  let alive = new Set([0]);
  for (const stage of stages.toReversed()) {
    const choices = stage.choices.filter((choice) => alive.has(choice.to));
    alive = new Set(choices.map((choice) => choice.from));
    kept.push({ cells: stage.cells, choices });
  }
  return kept.reverse();
}
