import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Grid } from "../../../games/minesweeper/grid.ts";
import { rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import { longestSide, presetOf, presets, type Size, usualMines } from "../../../games/minesweeper/sizes.ts";
import { limitText } from "../../../i18n/wording/minesweeper/board.ts";
import { usePage } from "../context.ts";
import { Choice } from "../ui/choice.tsx";
import { Select } from "../ui/select.tsx";
import { SizePicker } from "./size-picker.tsx";

// The choices of the set-up page.

/** A preset's shape gets its mines, and so its leaderboards. */
function sizeOf({ width, height }: Grid): Size {
  const preset = Object.values(presets).find((it) => it.width === width && it.height === height);
  return preset ?? { width, height, mines: usualMines({ width, height }) };
}

export function SizeOptions({ size, onChange }: { readonly size: Size; onChange(size: Size): void }): VNode {
  const { say } = usePage();
  const { sizes, setup } = say.minesweeper;
  const id = useId();
  // Mines follow the board's shape until the player types a number, now or for an earlier game.
  const [hasOwnMines, setHasOwnMines] = useState(size.mines !== sizeOf(size).mines);
  const reshape = (grid: Grid): void => onChange(hasOwnMines ? { ...grid, mines: size.mines } : sizeOf(grid));
  const field = (name: keyof Size, most: number): VNode => (
    <div class="setting">
      <label for={id + name}>{say.minesweeperPage.setup[name]}</label>
      <input
        id={id + name}
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={most}
        value={size[name] || ""}
        onInput={({ currentTarget }) => {
          const typed = { ...size, [name]: Number(currentTarget.value) };
          if (name !== "mines") return reshape(typed);
          setHasOwnMines(currentTarget.value !== "");
          onChange(typed);
        }}
      />
    </div>
  );
  return (
    <>
      <Choice
        label={setup.sizePlaceholder}
        labels={sizes}
        value={presetOf(size)}
        onChoose={(name) => {
          setHasOwnMines(false);
          onChange(presets[name]);
        }}
      />
      <SizePicker size={size} onPick={reshape} />
      <div class="size-fields">
        {field("width", longestSide)}
        {field("height", longestSide)}
        {field("mines", Math.max(1, size.width * size.height - 1))}
      </div>
      <p class="small">
        {rankedSizeOf(size) ? say.minesweeperPage.setup.ranked : say.minesweeper.result.unrankedSize}
      </p>
    </>
  );
}

/** In seconds. */
const usualLimits = [30, 60, 120, 300, 600, 1200, 1800, 3600];

export function RuleOptions({
  rules,
  onChange,
}: {
  readonly rules: Rules;
  onChange(rules: Rules): void;
}): VNode {
  const { say } = usePage();
  const { kinds, controls, setup } = say.minesweeper;
  const words = say.minesweeperPage.setup;
  const limits = [...new Set([...usualLimits, rules.timeLimit ?? 60])].sort((one, other) => one - other);
  return (
    <>
      <Choice
        label={words.board}
        labels={kinds}
        value={rules.kind}
        help={setup.kinds[rules.kind]}
        onChoose={(kind) => onChange({ ...rules, kind })}
      />
      <Choice
        label={say.minesweeperPage.controls.title}
        labels={controls}
        value={rules.controls}
        help={words.controls[rules.controls]}
        onChoose={(controls) => onChange({ ...rules, controls })}
      />
      <Choice
        label={words.flags}
        labels={words.flagRules}
        value={rules.flags}
        onChoose={(flags) => onChange({ ...rules, flags })}
      />
      <Select
        label={words.timeLimit}
        values={["" as const, ...limits]}
        value={rules.timeLimit ?? ""}
        name={(seconds) => (seconds ? limitText(seconds) : setup.noTimeLimit)}
        onChoose={(seconds) => onChange({ ...rules, timeLimit: seconds || null })}
      />
    </>
  );
}
