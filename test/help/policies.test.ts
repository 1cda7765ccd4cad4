import { expect, test } from "vitest";
import { featuresFor } from "../../src/commands/index.ts";
import { games } from "../../src/registry.ts";
import type { Shown } from "../support/discord.ts";
import { startWorld } from "../support/world.ts";

const privacy = "https://mokki.invalid/privacy";
const terms = "https://mokki.invalid/terms";

function linksOn({ buttons }: Shown): string[] {
  return buttons.filter(({ url }) => url).map(({ label, url }) => `${label} ${url}`);
}

test("/help links to the application's privacy policy and terms", async () => {
  const world = await startWorld({
    application: { privacy_policy_url: privacy, terms_of_service_url: terms },
  });
  const ann = world.user();
  const help = await ann.command("help");
  expect(linksOn(help)).toEqual([`Privacy policy ${privacy}`, `Terms of service ${terms}`]);
  expect(linksOn(await ann.choose(help, "privacy"))).toEqual(linksOn(help));
  expect(linksOn(await world.user({ locale: "fi" }).command("help"))[1]).toBe(`Käyttöehdot ${terms}`);
});

test.each([null, "soon", "ftp://mokki.invalid/terms", `${terms}/${"x".repeat(512)}`])(
  "an address that a button cannot hold is left out (%#)",
  async (terms_of_service_url) => {
    const world = await startWorld({ application: { privacy_policy_url: privacy, terms_of_service_url } });
    expect(linksOn(await world.user().command("help"))).toEqual([`Privacy policy ${privacy}`]);
  },
);

test("no command's description speaks of gambling, which the App Directory bars", () => {
  const definitions = featuresFor(games).map(({ command }) => command.definition);
  expect(JSON.stringify(definitions)).not.toMatch(/gambl|uhkapel/i);
});
