import type { VNode } from "preact";
import { forfeitText } from "../../../commands/kasino/phrases.ts";
import { areDefaultRules } from "../../../games/kasino/house-rules.ts";
import { runningScoreEntries } from "../../../games/kasino/running-score.ts";
import type { Ending } from "../../../games/kasino/types.ts";
import { type Maybe, present } from "../../../games/lists.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { NewAchievements } from "../ui/achievements.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { CoverHeading, SheetTable } from "./sheet.tsx";
import { ownerName, plain, sidePlayers } from "./wording.ts";

function soloRemarks({ view, results: [own] }: ShownMatch, say: Sentences): Maybe<string>[] {
  const words = say.kasino.result;
  return [
    own?.streak && words.streak(own.streak.current, own.streak.best),
    view.seats[0]?.assisted && words.assisted,
    !areDefaultRules(view.rules) && words.houseRules,
  ];
}

function tableRemarks(match: ShownMatch, say: Sentences): Maybe<string>[] {
  const words = say.kasino.result;
  const { facts, results, view } = match;
  const tally = facts.runningScore && runningScoreEntries(view, facts.runningScore);
  return [
    facts.rating === "pair-limit" && words.pairLimit,
    ...results.map(
      ({ seat, rating }) =>
        rating &&
        rating !== "pair-limit" &&
        plain((name) => words.rating(name, rating.before, rating.after), ownerName(match, seat, say)),
    ),
    tally &&
      plain(
        (names) => words.runningScore(names, tally.map(({ wins }) => wins).join("–")),
        tally.map(({ seats }) => seats.map((seat) => ownerName(match, seat, say)).join(" & ")).join(" – "),
      ),
  ];
}

interface Props {
  readonly match: ShownMatch;
  readonly ending: Ending;
  onPlayAgain(): unknown;
}

export function Result({ match, ending, onPlayAgain }: Props): VNode {
  const { say } = usePage();
  const words = say.kasino.result;
  const { game, id, seat, view } = match;
  const isSolo = match.mode === "solo";
  const own = match.results.find((result) => result.seat === seat);
  // Only a win that is stored for this player reads as a victory.
  const hasWon = own?.won === true;
  return (
    <section class={hasWon ? "card stack outcome won" : "card stack outcome"}>
      <div>
        <CoverHeading>
          {hasWon && <Icon name="trophy" />}
          {hasWon ? say.common.victory : say.common.gameOver}
        </CoverHeading>
        <p>
          {!hasWon && plain(words.wonBy, sidePlayers(match, ending.winner, say))}{" "}
          {ending.by === "forfeit" && forfeitText(view, say)}
        </p>
        {present((isSolo ? soloRemarks : tableRemarks)(match, say)).map((text) => (
          <p class="small">{text}</p>
        ))}
      </div>
      <NewAchievements result={own} words={say.kasinoAchievements} />
      <div class="buttons">
        {seat !== null && (
          <>
            <Button kind="primary" onClick={onPlayAgain}>
              {isSolo ? say.common.playAgain : match.next ? say.kasinoPage.joinRematch : words.rematch}
            </Button>
            <Link class="button" to={{ game, page: "review", id }}>
              {say.kasinoReview.open}
            </Link>
            <Link class="button" to={{ game, page: "replay", id }}>
              {say.history.links.replay}
            </Link>
          </>
        )}
        <Link class="button" to={{ game }}>
          {say.kasino.menu.mainMenu}
        </Link>
      </div>
      {ending.by === "points" && view.sheet && <SheetTable match={match} sheet={view.sheet} />}
    </section>
  );
}
