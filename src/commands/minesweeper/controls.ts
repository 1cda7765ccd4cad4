import { z } from "zod";
import { verbs } from "../../games/minesweeper/actions.ts";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import { flagRules } from "../../games/minesweeper/rules.ts";
import { boardKinds } from "../../games/minesweeper/sizes.ts";
import { control, field } from "../ui/controls.ts";
import { wishFields } from "../wishes.ts";
import { directions } from "./window.ts";

const game = { game: field.gameId };
/** `seen` is the board's version: how many actions had been played on it when the control was drawn. */
const render = { ...game, seen: field.count };

const setupFields = ["size", "kind", "controls", "limit", "display", "flags", "private"] as const;
export type SetupField = (typeof setupFields)[number];

export const controls = {
  tap: control("ms.tap", { ...render, verb: z.enum(verbs), cell: field.count }),
  mode: control("ms.mode", { ...game, tap: z.enum(["open", "flag"]) }),
  /** `to` is the window's new corner, so a double click moves it once. */
  arrow: control("ms.arrow", { ...game, direction: z.enum(directions), to: field.count, atEdge: field.flag }),
  menu: control("ms.menu", game),
  typed: control("ms.typed", game),
  show: control("ms.show", game),
  giveUp: control("ms.give-up", render),
  restart: control("ms.restart", render),
  resume: control("ms.resume", { ...game, promptIsPrivate: field.flag }),
  /** Carries the new game's settings, with 0 for no time limit. */
  abandon: control("ms.abandon", {
    ...render,
    width: field.count,
    height: field.count,
    mines: field.count,
    kind: z.enum(boardKinds),
    controls: z.enum(controlSchemes),
    flags: z.enum(flagRules),
    limit: field.count,
    ...wishFields,
  }),
  abandonDaily: control("ms.abandon-daily", render),

  again: control("ms.again", game),
  review: control("ms.review", game),
  replay: control("ms.replay", game),
  share: control("ms.share", game),

  play: control("ms.play", {}),
  daily: control("ms.daily", {}),
  setup: control("ms.setup", {}),
  /** A button carries its value here; a select leaves it empty. */
  setupChoice: control("ms.setup-choice", { field: z.enum(setupFields), value: z.string() }),
  customSize: control("ms.custom-size", {}),
  askNickname: control("ms.ask-nickname", {}),
  nickname: control("ms.nickname", {}),

  join: control("ms.join", game),
  leave: control("ms.leave", game),
  begin: control("ms.begin", game),
  myBoard: control("ms.my-board", game),
};
