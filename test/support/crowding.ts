import { sentences } from "../../src/i18n/index.ts";
import type { Shown } from "./discord.ts";

const endings = Object.values(sentences).flatMap(({ common, minesweeper }) => [
  common.victory,
  common.gameOver,
  minesweeper.result.cleared,
]);
const resultHeading = new RegExp(`^## \\S+ (${endings.join("|")})`, "m");

export function isResult({ text }: Shown): boolean {
  return resultHeading.test(text);
}

/** How a screen breaks the limits on what a result or a game's menu may hold. */
export function crowdingOf(shown: Shown): string[] {
  const { buttons, selects, text } = shown;
  const controls = buttons.length + selects.length;
  const longMenus = selects.filter(
    ({ customId, options }) => /^(more$|ms\.menu|ks\.more)/.test(customId) && options.length > 10,
  );
  return [
    ...(isResult(shown) && controls > 4 ? [`${controls} controls on:\n${text}`] : []),
    ...longMenus.map(({ customId, options }) => `${options.length} rows in ${customId}`),
  ];
}
