import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startPlayground } from "../../src/playground/index.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { findChromium } from "./support.ts";

// biome-ignore lint/complexity/useRegexLiterals: the `v` flag is newer than the compiler's target.
const anEmoji = new RegExp("\\p{RGI_Emoji}", "gv");

function emojiIn(...folders: string[]): string[] {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const code = paths
    .filter((path) => /\.(tsx?|js|css)$/.test(path))
    .map((path) => readFileSync(path, "utf8"));
  return [...new Set(code.join().match(anEmoji))];
}

/** A browser whose system has one font, with no emoji. */
async function openBare(url: string): Promise<Page> {
  const folder = mkdtempSync(join(tmpdir(), "mokki-fonts-"));
  const config = join(folder, "fonts.conf");
  const fonts = join(process.cwd(), "dist/fonts");
  writeFileSync(config, `<fontconfig><dir>${fonts}</dir><cachedir>${folder}</cachedir></fontconfig>`);
  const env = { ...process.env, FONTCONFIG_FILE: config };
  const browser = await chromium.launch({ executablePath: findChromium(), env });
  onTestFinished(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

/** Those that the page's font draws in the text's own ink, as it does an empty box. An emoji has its own colours. */
function undrawn(page: Page, emoji: readonly string[]): Promise<string[]> {
  return page.evaluate(`(async (all) => {
    const font = "32px " + getComputedStyle(document.body).fontFamily;
    await document.fonts.load(font, all.join(""));
    return all.filter((emoji) => {
      const pen = document.createElement("canvas").getContext("2d");
      Object.assign(pen, { font, fillStyle: "#000" }).fillText(emoji, 4, 36);
      return pen.getImageData(0, 0, 48, 48).data.every((value, at) => at % 4 === 3 || value === 0);
    });
  })(${JSON.stringify(emoji)})`);
}

test("the playground draws every emoji of chat on a system that has none", async () => {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(playground.close);
  expect(await undrawn(await openBare(playground.url), [...emojiIn("src"), "7"])).toEqual(["7"]);
});

test("the live board draws every emoji of its own, and carries no others", async () => {
  const world = await startServices();
  const page = await openBare(await (await startLive(world)).link(world.user({ name: "Ann" })));
  const used = emojiIn("dist/web", "src/web/server", "src/presenters", "src/i18n");
  expect(used).toContain("🏆");
  expect(await undrawn(page, [...used, "🦒"])).toEqual(["🦒"]);
});
