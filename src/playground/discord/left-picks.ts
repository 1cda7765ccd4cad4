import { ComponentType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { FirstResponse } from "./interactions.ts";
import type { Message } from "./messages.ts";
import { flatten, isSelect, type Select } from "./rules/components.ts";

interface Choosing {
  readonly select: Select;
  readonly before: Message;
  readonly after: Message;
  readonly answer: FirstResponse;
}

/** What users' clients still show in selects: a choice until the message is updated, and a user or role until the id changes. */
export class LeftPicks {
  readonly #byKey = new LRUCache<string, { values: string[]; until: WeakRef<Message> | null }>({
    max: 10_000,
  });

  note(key: string, { select, before, after, answer }: Choosing, values: string[]): void {
    const staysFilled = select.type !== ComponentType.StringSelect;
    const isLeft = staysFilled
      ? flatten(after.components).some((it) => isSelect(it) && it.custom_id === select.custom_id)
      : answer.kind === "message" && after === before;
    if (isLeft) this.#byKey.set(key, { values, until: staysFilled ? null : new WeakRef(after) });
    else this.#byKey.delete(key);
  }

  in(key: string, latest: Message): string[] | undefined {
    const left = this.#byKey.get(key);
    return left && (left.until === null || left.until.deref() === latest) ? left.values : undefined;
  }
}
