import { inflateRawSync } from "node:zlib";
import { type Kysely, sql } from "kysely";

// Results from before migration 0009 have no `claims`, which a strike needs to work a leaderboard out again.
// This fills them in. It has its own copy of the ranking rules of that time, so later changes cannot alter it.

interface OldWin {
  game_id: string;
  user_id: string;
  game: string;
  category: string;
  duration_ms: number | null;
  score: number | null;
  streak: number;
  streak_name: string;
  streak_day: number | null;
  state: string | null;
  packed: Buffer | null;
}

interface Size {
  width: number;
  height: number;
}

interface MinesweeperState {
  rules: { size: Size; kind: string; controls: string };
  layout: { mines: number[] };
  boards: { isLive?: boolean }[];
}

type Claim = [board: string, keep: string, value: number, periodic: 0 | 1, onAllServers: 0 | 1];

const winsAtOnce = 500;
const leastRanked3bv: Record<string, number> = { small: 5, medium: 30, large: 100 };

export async function up(db: Kysely<unknown>): Promise<void> {
  for (
    let wins = await winsAfter(db, "");
    wins.length > 0;
    wins = await winsAfter(db, wins.at(-1)?.game_id)
  ) {
    const rows = wins.map((win) => sql`(${win.game_id}, ${win.user_id}, ${JSON.stringify(claimsOf(win))})`);
    await sql`update results set claims = found.column3 from (values ${sql.join(rows)}) as found
      where game_id = found.column1 and user_id = found.column2`.execute(db);
  }
  await sql`update results set claims = case when rating_after is null then '[]'
    else '[["' || game || '/rating","rating",' || rating_after || ',0,1]]' end where claims is null`.execute(
    db,
  );
}

/** Ranked wins without help. Each was played alone or against the computer, so a game has at most one. */
async function winsAfter(db: Kysely<unknown>, gameId = ""): Promise<OldWin[]> {
  const { rows } = await sql<OldWin>`
    select results.game_id, user_id, results.game, category, duration_ms, score, streak, streak_name, streak_day,
      games.state, archives.state as packed
    from results left join games on games.id = results.game_id
      left join archives on archives.game_id = results.game_id
    where results.game_id > ${gameId} and claims is null and won = 1 and assisted = 0 and streak is not null
      and (results.game = 'kasino' or category in ('small', 'medium', 'large', 'daily'))
    order by results.game_id limit ${winsAtOnce}`.execute(db);
  return rows;
}

function claimsOf(win: OldWin): Claim[] {
  const claims = win.game === "minesweeper" ? timeClaims(win) : [];
  if (win.category !== "daily") claims.push([`${win.game}/wins/${win.category}`, "sum", 1, 1, 0]);
  if (win.streak > 0) claims.push([win.streak_name, "streak", win.streak, 0, 1]);
  return claims;
}

function timeClaims({ category, duration_ms: time, score, streak_day, state, packed }: OldWin): Claim[] {
  if (time === null) return [];
  try {
    const text = packed ? inflateRawSync(packed, { dictionary }).toString() : `${state}`;
    const { rules, layout, boards }: MinesweeperState = JSON.parse(text);
    const isLive = boards[0]?.isLive;
    if (category === "daily") {
      const board = `minesweeper/daily/${streak_day}`;
      return (isLive ? [board, `${board}/marked`] : [board]).map((name) => [name, "lowest", time, 0, 0]);
    }
    if (threeBV(rules.size, layout.mines) < (leastRanked3bv[category] ?? 0)) return [];
    return [
      [
        `minesweeper/time/${category}/${rules.kind}/${isLive ? "live" : rules.controls}`,
        "lowest",
        time,
        1,
        0,
      ],
      [isLive ? "minesweeper/score/live" : "minesweeper/score", "highest", score ?? 0, 1, 0],
    ];
  } catch {
    // One missing or damaged game must not stop the upgrade. It still counts as a win.
    return [];
  }
}

/** The fewest clicks that clear a board: one for each empty region, and one for each number outside them. */
function threeBV({ width, height }: Size, mines: readonly number[]): number {
  const around = (cell: number): number[] =>
    [-1, 0, 1]
      .filter((dx) => (cell % width) + dx >= 0 && (cell % width) + dx < width)
      .flatMap((dx) => [cell + dx - width, cell + dx, cell + dx + width])
      .filter((other) => other >= 0 && other < width * height);
  const nearMine = new Set(mines.flatMap(around));
  const uncovered = new Set<number>();
  let regions = 0;
  for (let start = 0; start < width * height; start++) {
    if (nearMine.has(start) || uncovered.has(start)) continue;
    regions++;
    const region = new Set([start]);
    for (const cell of region) {
      uncovered.add(cell);
      if (!nearMine.has(cell)) for (const other of around(cell)) region.add(other);
    }
  }
  return regions + width * height - mines.length - uncovered.size;
}

/** The dictionary that archives are compressed with. */
const dictionary = Buffer.from(
  [
    '{"mode":"solo","rules":{"size":{"width":0,"height":0,"mines":0},"kind":"no-guess","control',
    's":"classic","flags":"anywhere","timeLimit":null},"day":null,"seed":"","createdAt":0,"move',
    'dAt":0,"layout":{"mines":[],"start":0,"noGuess":true},"boards":[{"faces":"","lastCell":0,"',
    'lives":0,"actions":0,"assisted":false,"startedAt":0,"skipped":[],"ending":{"how":"won","at',
    '":0,"lastChance":""}}],"credits":[]}{"seed":"","players":[{"computer":null,"hasLeft":false',
    ',"assisted":false,"missedTurns":0},{"computer":"easy","hasLeft":false,"assisted":false,"mi',
    'ssedTurns":0}],"match":{"rules":{"target":"16","endsAfter":"deal","sweeps":"until-ten","sw',
    'eepCancels":"yes","lastDealSweeps":"no","tiedMajority":"nothing","twoPointMajority":"spade',
    's","variant":"standard","teams":"none"},"firstLeader":0,"earlierRounds":[{"deck":[],"moves',
    '":[{"play":"2C","take":[]}]}],"round":{"deck":[],"leader":0,"deal":0,"holdings":[{"banked"',
    ':0,"hand":[null],"pile":[],"sweeps":0}],"table":[],"history":[{"play":"6C","take":[],"seat',
    '":0,"deal":0,"sweep":null,"timedOut":false}]},"sheet":{"round":0,"complete":true,"columns"',
    ':[{"before":0,"pointCards":[],"sweeps":0,"cards":0,"cardsPoints":0,"spades":0,"spadesPoint',
    's":0,"total":0}],"leftovers":{"seat":0,"cards":[]},"carried":{"cards":0,"spades":0}},"endi',
    'ng":{"winner":0,"by":"points"}},"turnSeconds":null,"startedAt":0,"movedAt":0}["{\\"type\\":\\',
    '"lay\\",\\"layout\\":{\\"mines\\":[],\\"noGuess\\":true,\\"start\\":0}}","{\\"type\\":\\"cells\\",\\"act',
    'ions\\":[{\\"verb\\":\\"flag\\",\\"cell\\":0}]}","{\\"type\\":\\"cells\\",\\"actions\\":[{\\"verb\\":\\"op',
    'en\\",\\"cell\\":0}]}","{\\"type\\":\\"next-round\\"}","{\\"type\\":\\"play\\",\\"play\\":\\"AS\\",\\"take',
    '\\":[]}"]',
  ].join(""),
);
