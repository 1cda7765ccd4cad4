import type { VNode } from "preact";
import { isSolo } from "../../../games/kasino/modes.ts";
import type { KasinoView } from "../../../games/kasino/types.ts";
import { seatName } from "../../../i18n/wording/kasino/players.ts";
import { cabin } from "../../../render/kasino/art.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { ArtIcon } from "../ui/icon.tsx";
import { Scores } from "./scores.tsx";
import { SheetTable } from "./sheet.tsx";
import { Chips } from "./table/chips.tsx";
import { named, termsLine } from "./wording.ts";

const mostPlays = 8;

/** Beside the table: its terms, the latest plays and the last round's sheet. Afterwards, the high scores. */
export function MatchLog({ match, view }: { readonly match: ShownMatch; readonly view: KasinoView }): VNode {
  const { say, viewer } = usePage();
  const words = say.kasinoPage;
  const { took, youTook } = say.kasino.pictureWords;
  const level = isSolo(match) ? match.setup.players[1] : null;
  const plays = view.history.slice(-mostPlays).reverse();
  return (
    <aside class="match-side">
      <section class="card stack">
        <div>
          <h2>{words.latestPlays}</h2>
          <p class="small">
            {termsLine(match, say)}
            {level && view.seats[0]?.assisted && ` · ${say.common.assisted}`}
          </p>
        </div>
        {plays.length === 0 && <p class="small">{words.noPlays}</p>}
        <ol class="rows plays">
          {plays.map(({ seat, play, take, sweep }) => (
            <li key={play}>
              <b>{seatName(named(match, say), seat)}</b>
              <span>
                <Chips cards={[play]} />{" "}
                <span class="small">
                  {take.length === 0 ? words.laid : seat === view.seat ? youTook : took}
                </span>{" "}
                <Chips cards={take} />{" "}
                {sweep && (
                  <span class="sweeps" role="img" aria-label={say.kasino.table.sweeps[sweep]}>
                    <ArtIcon art={cabin} />
                  </span>
                )}
              </span>
            </li>
          ))}
        </ol>
      </section>
      {view.phase === "playing" && view.sheet && (
        <details class="card">
          <summary>{words.sheet(view.sheet.round)}</summary>
          <SheetTable match={match} sheet={view.sheet} />
        </details>
      )}
      {view.ending ? (
        !viewer.guestOf && (
          <Scores
            variant={view.rules.variant}
            level={level ?? undefined}
            ranking={level ? "wins" : "rating"}
          />
        )
      ) : (
        <p class="small keys">
          {words.mouse} {words.keys}
        </p>
      )}
    </aside>
  );
}
