import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownList } from "../../protocol/leaderboards.ts";
import { useAnswer, usePage } from "../context.ts";
import { games } from "../games.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { Pager } from "../ui/pager.tsx";
import { Prose } from "../ui/prose.tsx";
import { Select } from "../ui/select.tsx";
import { rememberList, takeLastList } from "./last-list.ts";

interface Props {
  readonly game: string;
  readonly title?: string;
  /** The list to open on. What is left out, and any of the `hints`, gives way to a list that has rows. */
  readonly words?: string[];
  readonly hints?: string[];
}

/** A game's leaderboards, with the menus that lead from one to another. */
export function Leaderboard({ game, title, words = [], hints = [] }: Props): VNode {
  const [wanted, setWanted] = useState(() => takeLastList() ?? { words, page: 0 });
  const shown = useAnswer("common/leaderboard", { game, hints, ...wanted });
  return (
    <section class="card stack scores">
      {title && <h2>{title}</h2>}
      {shown && shown.menus.length > 0 && (
        <div class="menus">
          {shown.menus.map(({ slot, label, choices }) => (
            <Select
              key={slot}
              label={label}
              values={choices.map((choice) => choice.words)}
              value={choices.find(({ chosen }) => chosen)?.words}
              name={(value) => choices.find((choice) => choice.words === value)?.label ?? ""}
              onChoose={(chosen) => setWanted({ words: [...chosen], page: 0 })}
            />
          ))}
        </div>
      )}
      {shown?.lists.map((list) => (
        <List
          game={game}
          list={list}
          Heading={title ? "h3" : "h2"}
          onReplay={() => rememberList({ words: [...shown.words], page: shown.page })}
        />
      ))}
      {shown && <Pager {...shown} onTurn={(page) => setWanted({ words: [...shown.words], page })} />}
    </section>
  );
}

interface ListProps {
  readonly game: string;
  readonly list: ShownList;
  readonly Heading: "h2" | "h3";
  onReplay(): void;
}

function List({ game, list, Heading, onReplay }: ListProps): VNode {
  const { say } = usePage();
  const hasReplays = games.find(({ name }) => name === game)?.pages?.row !== undefined;
  return (
    <div>
      <Heading class="list-title">{list.title}</Heading>
      <ol class="rows leaders">
        {list.rows.map(({ place, name, figure, note, isViewer, replay }) => (
          <li class={isViewer ? "own" : undefined}>
            <span class="rank">{place}</span>
            <bdi class="grows">{name ?? say.leaderboard.anonymous}</bdi>
            {note && <span class="small">{note}</span>}
            <b class="figures">{figure}</b>
            {hasReplays && (
              <span class="watch">
                {replay && (
                  <Link
                    to={{ game, page: "row", id: replay }}
                    onFollow={onReplay}
                    label={`${say.history.links.replay}: ${name ?? say.leaderboard.anonymous}, ${figure}`}
                  >
                    <Icon name="play" />
                  </Link>
                )}
              </span>
            )}
          </li>
        ))}
      </ol>
      <Prose text={list.remarks.join("\n")} />
    </div>
  );
}
