import type { VNode } from "preact";
import { sideLetter } from "../../../games/kasino/sides.ts";
import { sizeOf, tableSizes, turnMinutes } from "../../../games/kasino/table-terms.ts";
import { levels } from "../../../games/kasino/types.ts";
import type { KasinoCalls, ShownTable } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Lobby } from "../ui/lobby.tsx";
import { nameAt } from "../ui/players.tsx";
import { Select } from "../ui/select.tsx";
import { termsLine } from "./wording.ts";

interface Props {
  readonly lobby: ShownTable;
}

function Terms({ lobby }: Props): VNode {
  const { say, ask } = usePage();
  const words = say.kasino.lobby;
  const labels = say.kasinoPage.lobby;
  const { id, setup, facts, players } = lobby;
  const minutes = (setup.turnSeconds ?? 0) / 60;
  const sizeName = (size: number | "pairs"): string => (size === "pairs" ? words.pairs : words.seats(size));
  const limitName = (limit: number): string => (limit === 0 ? words.noTurnLimit : words.turnLimit(limit));
  const arrange = (change: KasinoCalls["kasino/arrange"]["input"]["change"]): unknown =>
    ask("kasino/arrange", { id, change });
  if (lobby.seat !== 0) return <p>{`${sizeName(sizeOf(setup))} · ${limitName(minutes)}`}</p>;
  return (
    <div class="terms">
      {!players.some(({ invited }) => invited) && (
        <Select
          label={labels.size}
          values={tableSizes}
          value={sizeOf(setup)}
          name={sizeName}
          onChoose={(seats) => arrange({ seats })}
        />
      )}
      <Select
        label={labels.limit}
        values={turnMinutes}
        value={minutes}
        name={limitName}
        onChoose={(chosen) => arrange({ minutes: chosen })}
      />
      {setup.players.length > 2 && (
        <Select
          label={say.kasinoPage.level}
          values={levels}
          value={facts.computers}
          name={(level) => say.kasino.levels[level]}
          onChoose={(computers) => arrange({ computers })}
        />
      )}
    </div>
  );
}

function Pair({ lobby, side }: Props & { readonly side: 0 | 1 }): VNode {
  const { say, ask } = usePage();
  const seats = (lobby.setup.sides ?? []).flatMap((each, seat) => (each === side ? [seat] : []));
  const isFree = (seat: number): boolean => seat >= lobby.players.length;
  return (
    <div class={`stack pair side-${side}`}>
      <h2>{say.kasino.side(sideLetter(side))}</h2>
      {seats.map((seat) =>
        isFree(seat) ? (
          <i class="small">{say.kasino.lobby.freeSeat}</i>
        ) : (
          <bdi>{nameAt(lobby, seat, say)}</bdi>
        ),
      )}
      <Button
        disabled={!seats.some(isFree) || seats.some((seat) => seat === lobby.seat)}
        onClick={() => ask("kasino/side", { id: lobby.id, side })}
      >
        {say.kasino.lobby.joinSide(sideLetter(side))}
      </Button>
    </div>
  );
}

export function TableLobby({ lobby }: Props): VNode {
  const { say } = usePage();
  const words = say.kasino.lobby;
  const { rules, sides } = lobby.setup;
  return (
    <Lobby lobby={lobby} title={rules.variant === "laisto" ? words.laistoTitle : words.title}>
      {lobby.status === "lobby" && (
        <>
          <p class="small">{termsLine(lobby, say)}</p>
          <Terms lobby={lobby} />
          {sides && (
            <div class="pairs">
              <Pair lobby={lobby} side={0} />
              <Pair lobby={lobby} side={1} />
            </div>
          )}
          {!lobby.mustFill && <p>{words.filling}</p>}
        </>
      )}
    </Lobby>
  );
}
