import type { VNode } from "preact";
import { keysOf } from "../../../games/lists.ts";

interface Props<Value extends string> {
  readonly label: string;
  /** Every choice, in order. */
  readonly labels: Readonly<Record<Value, string>>;
  readonly value: NoInfer<Value> | null;
  readonly help?: string;
  onChoose(value: Value): unknown;
}

/** A segmented control, for picking one of a few values. */
export function Choice<Value extends string>({ label, labels, value, help, onChoose }: Props<Value>): VNode {
  return (
    <fieldset class="setting">
      <legend>{label}</legend>
      <div class="segments">
        {keysOf(labels).map((key) => (
          <button type="button" aria-pressed={key === value} onClick={() => onChoose(key)}>
            {labels[key]}
          </button>
        ))}
      </div>
      {help && <p class="small">{help}</p>}
    </fieldset>
  );
}
