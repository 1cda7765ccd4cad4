import { z } from "zod";
import { languages } from "../../common/languages.ts";
import { verbs } from "../../games/minesweeper/actions.ts";
import { hintKinds } from "../../games/minesweeper/hint-marks.ts";
import { directions } from "../../services/minesweeper/chat/window.ts";
import { lobbyControls } from "../play/lobby-screen.ts";
import { control, field } from "../ui/controls.ts";
import { choiceFields, optionalChoiceFields as shown } from "./choices.ts";

const game = { game: field.gameId };
/** `seen` is the board's version: how many actions had been played on it when the control was drawn. */
const render = { ...game, seen: field.count };

/** `note` is a place among a review's notes. */
const noted = { ...game, note: field.count };

const setupFields = ["size", "kind", "controls", "limit", "display", "flags", "private"] as const;
export type SetupField = (typeof setupFields)[number];

export const raceLobby = lobbyControls("ms");

export const controls = {
  /** The button that was just pressed when the window slid does nothing until `notBefore`. */
  tap: control("ms.tap", {
    ...render,
    verb: z.enum(verbs),
    cell: field.count,
    notBefore: field.count.optional(),
    /** The kind of hint that marked this cell. */
    follows: z.enum(hintKinds).optional(),
  }),
  mode: control("ms.mode", { ...game, tap: z.enum(["open", "flag"]) }),
  /** `to` is the window's new corner, so a double click moves it once. */
  arrow: control("ms.arrow", { ...game, direction: z.enum(directions), to: field.count, atEdge: field.flag }),
  menu: control("ms.menu", game),
  typed: control("ms.typed", game),
  /** Plays the command that waits under `question`. */
  pickBoard: control("ms.pick-board", { ...render, question: z.string() }),
  show: control("ms.show", game),
  giveUp: control("ms.give-up", render),
  restart: control("ms.restart", render),
  resume: control("ms.resume", { ...game, promptIsPrivate: field.flag }),
  abandon: control("ms.abandon", { ...render, ...choiceFields }),
  abandonDaily: control("ms.abandon-daily", render),

  again: control("ms.again", game),
  review: control("ms.review", game),
  replay: control("ms.replay", game),
  share: control("ms.share", game),

  result: control("ms.result", game),
  practise: control("ms.practise", game),
  challenge: control("ms.challenge", game),
  takeChallenge: control("ms.take-challenge", { ...game, language: z.enum(languages) }),

  summary: control("ms.summary", game),
  pickNote: control("ms.pick-note", game),
  note: control("ms.note", noted),
  tryFatal: control("ms.try-fatal", game),
  tryNote: control("ms.try", noted),
  tryArrow: control("ms.try-arrow", { ...noted, direction: z.enum(directions), to: field.count }),
  tryCell: control("ms.try-cell", { ...noted, corner: field.count, cell: field.count }),

  play: control("ms.play", shown),
  daily: control("ms.daily", {}),
  setup: control("ms.setup", {}),
  /** A button carries its value here; a select leaves it empty. */
  setupChoice: control("ms.setup-choice", { field: z.enum(setupFields), value: z.string(), ...shown }),
  customSize: control("ms.custom-size", shown),
  askNickname: control("ms.ask-nickname", shown),
  nickname: control("ms.nickname", shown),

  endIdle: control("ms.end-idle", game),
  myBoard: control("ms.my-board", game),
  mentionedBoard: control("ms.racing", game),
};
