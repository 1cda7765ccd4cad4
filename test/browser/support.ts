import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Locator, type Page } from "playwright-core";

const phoneScreen = { width: 390, height: 844 };

export function findChromium(): string {
  return findBrowser(["chromium", "chromium-browser", "google-chrome"]);
}

export function findBrowser(browserNames: readonly string[]): string {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const found = browserNames.flatMap((name) => directories.map((it) => join(it, name))).find(existsSync);
  if (!found) throw new Error(`The browser tests need one of these on PATH: ${browserNames.join(", ")}`);
  return found;
}

/** Opens the playground at `url` in a browser of its own, the size of a phone. */
export async function openPhone(url: string): Promise<Phone> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const phone = new Phone(
    await browser.newPage({ viewport: phoneScreen, deviceScaleFactor: 2, hasTouch: true }),
  );
  await phone.open(url);
  return phone;
}

/**
 * Uses the page as a player would. Each action waits for the bot's answer, and throws if the page
 * then shows a refusal or a failure. A `message` left out means the newest one.
 */
export class Phone {
  /** Uncaught exceptions and console errors. */
  readonly errors: string[] = [];
  readonly commandBox: Locator;

  constructor(readonly page: Page) {
    this.commandBox = page.locator("input[name=command]");
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (entry) => entry.type() === "error" && this.errors.push(entry.text()));
  }

  /** Loads the page, and waits until the bot has registered its commands. */
  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.page.locator(".welcome ul").waitFor({ state: "attached" });
  }

  /** The newest message now. The locator stays with it when others arrive. */
  async newest(): Promise<Locator> {
    const id = await this.page.locator("article").last().getAttribute("data-id");
    return this.page.locator(`article[data-id="${id}"]`);
  }

  /** Types a line such as `/minesweeper start size:medium`, and returns the newest message. */
  async command(line: string): Promise<Locator> {
    await this.commandBox.fill(line);
    await this.commandBox.press("Enter");
    await this.settle();
    const unsent = await this.commandBox.inputValue();
    if (unsent) throw new Error(`The page did not send ${unsent}`);
    return this.newest();
  }

  /** Presses a button by its whole label or emoji, or by its locator. */
  async press(button: string | RegExp | Locator, message = this.#last()): Promise<void> {
    const isName = typeof button === "string" || button instanceof RegExp;
    const face = (name: string | RegExp): Locator => this.page.getByText(name, { exact: true });
    await (isName ? message.locator(".button:enabled", { has: face(button) }).first() : button).click();
    await this.settle();
  }

  /** The button at a place in the message's action rows, counted from 0. */
  buttonAt(row: number, column: number, message = this.#last()): Locator {
    return message.locator(".row").nth(row).locator(".button").nth(column);
  }

  /** Taps options by label, in the first select of the message (or modal) that has them. */
  async choose(labels: string | string[], message = this.#last()): Promise<void> {
    const list = this.page.locator(".options");
    const sheet = list.locator("..");
    const options = [labels].flat().map((label) => list.getByText(label, { exact: true }));
    for (const select of await message.locator(".select:enabled").all()) {
      await select.click();
      await list.waitFor();
      if (await options[0]?.count()) {
        for (const option of options) await option.click();
        if (await list.count()) await sheet.locator("> .wide").click();
        return this.settle();
      }
      await sheet.locator(".icon").click();
    }
    throw new Error(`No select offers ${labels}`);
  }

  /** Fills the open modal's text inputs by label, or its first one, and submits it. */
  async submit(fields: string | Record<string, string> = {}): Promise<void> {
    const modal = this.page.getByRole("dialog");
    if (typeof fields === "string") await modal.getByRole("textbox").first().fill(fields);
    else {
      for (const [name, text] of Object.entries(fields))
        await modal.getByRole("textbox", { name }).fill(text);
    }
    await modal.locator("[type=submit]").click();
    await this.settle();
  }

  /** Aino manages the server; Eero, Liisa and Otso are members. */
  async switchUser(name: string): Promise<void> {
    const id = await this.page.locator("select[name=user] option", { hasText: name }).getAttribute("value");
    await this.#switch("user", id);
  }

  switchPlace(place: "server" | "dm"): Promise<void> {
    return this.#switch("place", place);
  }

  switchLanguage(locale: "en-US" | "fi"): Promise<void> {
    return this.#switch("language", locale);
  }

  /** A PNG of one whole message, even one taller than the phone. */
  async screenshot(message = this.#last(), path?: string): Promise<Buffer> {
    const { height = 0 } = (await message.boundingBox()) ?? {};
    await this.page.mouse.move(0, 0);
    await this.page.setViewportSize({ ...phoneScreen, height: phoneScreen.height + Math.ceil(height) });
    await this.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))");
    const picture = await message.screenshot({ path });
    await this.page.setViewportSize(phoneScreen);
    return picture;
  }

  async settle(): Promise<void> {
    await this.page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
    const problems = [...(await this.page.getByRole("alert").allInnerTexts()), ...this.errors];
    if (problems.length > 0) throw new Error(`The page shows a problem: ${problems.join("; ")}`);
  }

  async close(): Promise<void> {
    await this.page.context().browser()?.close();
  }

  #last(): Locator {
    return this.page.locator("article").last();
  }

  async #switch(name: string, value: string | null): Promise<void> {
    await this.page.locator(`select[name=${name}]`).selectOption(value);
    await this.settle();
  }
}
