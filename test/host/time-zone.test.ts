import { expect, test } from "vitest";
import { alwaysIn, Calendar } from "../../src/games/calendar.ts";
import { dayMs, hourMs } from "../../src/games/days.ts";
import { followTimeZone } from "../../src/storage/admin/time-zone.ts";
import { solveDaily } from "../support/daily.ts";
import { flagAll, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

const dayNamed = (date: string) => Date.parse(date) / dayMs;

function calendarIn(zone: string) {
  const calendar = new Calendar();
  calendar.changes = alwaysIn(zone);
  return calendar;
}

test.each([
  ["Europe/Helsinki", "2027-03-28", "2027-03-27T22:00Z", 23],
  ["Europe/Helsinki", "2027-10-31", "2027-10-30T21:00Z", 25],
  ["Asia/Kathmandu", "2027-01-13", "2027-01-12T18:15Z", 24],
  ["Pacific/Kiritimati", "2027-01-13", "2027-01-12T10:00Z", 24],
  // Summer time skips midnight, and winter time repeats it.
  ["America/Havana", "2025-03-09", "2025-03-09T05:00Z", 23],
  ["America/Havana", "2025-11-02", "2025-11-02T04:00Z", 25],
  ["America/Santiago", "2025-04-05", "2025-04-05T03:00Z", 25],
])("in %s, %s begins at %s and lasts %i hours", (zone, date, start, hours) => {
  const [calendar, day, at] = [calendarIn(zone), dayNamed(date), Date.parse(start)];
  expect([calendar.startOf(day), calendar.startOf(day + 1)]).toEqual([at, at + hours * hourMs]);
  expect([at - 1, at].map((time) => calendar.dayOf(time))).toEqual([day - 1, day]);
});

test("whatever the changes, today stays today, the past stays as it was, and no day comes back", () => {
  const zones = ["UTC", "Pacific/Kiritimati", "Etc/GMT+12", "Europe/Helsinki", "America/Los_Angeles"];
  const calendar = new Calendar();
  let now = Date.UTC(2027, 0, 13);
  let latest = 0;
  for (let step = 1; step < 300; step++) {
    now += ((step * step) % 31) * hourMs + 1;
    const today = calendar.dayOf(now);
    const starts = [today - 1, today].map((day) => calendar.startOf(day));
    calendar.changes = calendar.changesFor(zones[(step * step * step + (step >> 2)) % zones.length], now);
    expect(calendar.dayOf(now)).toBe(today);
    expect([today - 1, today].map((day) => calendar.startOf(day))).toEqual(starts);
    expect(today).toBeGreaterThanOrEqual(latest);
    expect(calendar.startOf(today + 3)).toBe(calendarIn(calendar.zone).startOf(today + 3));
    latest = today;
  }
});

test.each([
  ["UTC", "Pacific/Auckland"],
  ["Etc/GMT+12", "Pacific/Kiritimati"],
  ["Pacific/Kiritimati", "Etc/GMT+12"],
])(
  "a move from %s to %s gives no second try, and one who plays every 24 hours keeps their streak",
  async (from, to) => {
    const world = await startServices({ timeZone: from, startAt: Date.UTC(2027, 0, 13, 15) });
    const ann = world.user();
    await solveDaily(world, ann);
    await world.restart(0, to);
    expect((await ann.command("minesweeper daily")).text).toContain("Victory");
    for (let days = 0; days < 3; days++) {
      world.advance(dayMs);
      const board = await ann.command("minesweeper daily", { display: "text" });
      if (!board.text.includes("Victory")) await flagAll(world, ann, board, "daily");
    }
    const streaks = await world.db.selectFrom("results").select("streak").orderBy("sequence").execute();
    expect(streaks.length).toBeGreaterThan(2);
    expect(streaks).toEqual(streaks.map((_, index) => ({ streak: index + 1 })));
  },
);

test("a daily in progress over a change counts for its day, and another process follows the change", async () => {
  const world = await startServices();
  const other = await world.secondBackend();
  const ann = world.user({ name: "Ann" });
  const board = await ann.command("minesweeper daily", { display: "text" });
  await world.restart(1000, "Pacific/Kiritimati");
  expect((await flagAll(world, ann, board, "daily")).text).toContain("Victory");
  expect((await ann.command("leaderboard", { ranking: "daily" })).text).toContain("Ann");
  await followTimeZone(other.db, other.calendar);
  world.advance(23 * hourMs);
  expect([other, world.backend].map(({ today }) => today())).toEqual(Array(2).fill(dayNamed("2027-01-15")));
});

test("weeks and months turn in the zone, and last week can be looked up", async () => {
  const sundayNight = Date.parse("2027-01-31T21:30Z");
  const world = await startServices({ timeZone: "Europe/Helsinki", startAt: sundayNight });
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  await winSolo(world, ann);
  world.advance(hourMs);
  await winSolo(world, bob);
  const names = async (period: string) =>
    (await ann.command("leaderboard", { ranking: "wins", period })).text.match(/Ann|Bob/g);
  expect([await names("week"), await names("month"), await names("last-week")]).toEqual([
    ["Bob"],
    ["Bob"],
    ["Ann"],
  ]);
});
