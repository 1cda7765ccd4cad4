import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: unknown;
  name(value: NoInfer<Value>): string;
  onChoose(value: Value): unknown;
}

/** A drop-down list, for many values or long labels. */
export function Select<const Value>({ label, values, value, name, onChoose }: Props<Value>): VNode {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChoose(values[currentTarget.selectedIndex] as Value)}
      >
        {values.map((each) => (
          <option value={String(each)}>{name(each)}</option>
        ))}
      </select>
    </div>
  );
}
