import { expect, test } from "vitest";
import { fourMines, startDrawn } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

const valuesIn = ({ answer }) =>
  Object.fromEntries(answer.form.components.map(({ component }) => [component.custom_id, component.value]));

async function formsOf(world, ann) {
  const board = await startDrawn(world, ann, fourMines);
  const settings = await ann.command("settings");
  const setup = await ann.control(settings, "ms.setup");
  return {
    nickname: () => ann.press(settings, "Nickname"),
    colours: () => ann.press(settings, "Own colours"),
    size: () => ann.choose(setup, "custom"),
    moves: () => ann.choose(board, "Type moves"),
  };
}

test.each([
  ["nickname", "nickname", "Ann of example.com", "Annikki"],
  ["colours", null, "#12345", "#123456"],
  ["size", "width", "wide", "12"],
  ["size", "mines", "9999", "12"],
  ["moves", "moves", "a1 f b1 zz9", "a1"],
])(
  "a refused %s form opens again as it was typed, until it is accepted",
  async (name, field, wrong, right) => {
    const world = await startServices();
    const ann = world.user();
    const open = (await formsOf(world, ann))[name];
    const usual = valuesIn(await open());
    const id = field ?? Object.keys(usual)[0];
    await ann.submit(await open(), { [id]: wrong });
    await world.restart();
    expect(valuesIn(await open())).toEqual({ ...usual, [id]: wrong });

    await ann.submit(await open(), { [id]: right });
    expect(JSON.stringify((await ann.actor()).preferences)).not.toContain(`"${wrong}"`);
  },
);
