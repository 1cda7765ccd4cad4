import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dot } from "../../../i18n/formats.ts";
import type { ShownCategory, ShownStats } from "../../protocol/stats.ts";
import { useAnswer, usePage } from "../context.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { Select } from "../ui/select.tsx";
import { Plot } from "./plot.tsx";

export function Stats({ game }: { readonly game: string }): VNode {
  const { say } = usePage();
  const [key, setKey] = useState<string>();
  const stats = useAnswer("common/stats", { game, trend: key });
  if (!stats) return <p role="status">{say.page.working}</p>;
  const { categories, trend, puzzleRating, events, achievements } = stats;
  const words = say.stats.page;
  const labelOf = (wanted: string): string => trend?.choices.find((it) => it.key === wanted)?.label ?? "";
  return (
    <>
      {trend && (
        <section class="card stack">
          <h2>{say.stats.plot.title(labelOf(trend.key))}</h2>
          {trend.choices.length > 1 && (
            <Select
              label={say.stats.plot.choose}
              values={trend.choices.map((choice) => choice.key)}
              value={trend.key}
              name={labelOf}
              onChoose={setKey}
            />
          )}
          <Plot title={words.time} values={trend.times} best={Math.min} format={say.format.duration} />
          {trend.speed && (
            <Plot
              title={trend.speed.unit}
              values={trend.speed.values}
              best={Math.max}
              format={(value) => say.format.number(value, 2)}
            />
          )}
        </section>
      )}
      <section class="card stack">
        <h2>{words.bests}</h2>
        {categories.length === 0 && <p class="small">{say.page.noHistory}</p>}
        {categories.map((category) => (
          <Category game={game} category={category} />
        ))}
        {puzzleRating !== null && <p>{say.puzzles.rating(puzzleRating)}</p>}
        {events.events > 0 && <p>{say.events.record(events)}</p>}
      </section>
      {achievements.length > 0 && <Achievements achievements={achievements} />}
    </>
  );
}

function Category({ game, category }: { readonly game: string; readonly category: ShownCategory }): VNode {
  const { stats, format } = usePage().say;
  const { label, games, wins, streaks, fastest, rating } = category;
  return (
    <div>
      <h3 class="list-title">
        {label} <span class="small">{stats.record(wins, games)}</span>
      </h3>
      {rating !== null && <p>{stats.rating(rating)}</p>}
      {streaks.map((streak) => (
        <p class="small">{stats.streak(streak) + (streak.label ? dot + streak.label : "")}</p>
      ))}
      <div class="bests">
        {fastest.map(({ gameId, durationMs, day }) => (
          <Link class="button" to={{ game, page: "play", id: gameId }}>
            <b class="figures">{format.duration(durationMs)}</b>
            <span class="small">{format.day(day)}</span>
          </Link>
        ))}
      </div>
    </div>
  );
}

function Achievements({ achievements }: Pick<ShownStats, "achievements">): VNode {
  const { say } = usePage();
  const earned = achievements.filter(({ day }) => day !== null);
  return (
    <section class="card stack">
      <h2>{say.achievements.count(earned.length, achievements.length)}</h2>
      <ul class="rows">
        {[...earned, ...achievements.filter(({ day }) => day === null)].map(({ title, goal, day }) => (
          <li>
            <span class="grows">
              <b class={day === null ? undefined : "good"}>{title}</b>
              <span class="small">{goal}</span>
            </span>
            {day !== null && (
              <span class="earned small">
                <Icon name="trophy" />
                {say.format.day(day)}
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
