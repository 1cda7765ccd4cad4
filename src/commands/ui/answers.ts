import type { APIMessageTopLevelComponent } from "discord-api-types/v10";
import type { Answer, Screen, Upload } from "../contract.ts";
import { type Maybe, present, text } from "./components.ts";

export function screen(
  components: readonly Maybe<APIMessageTopLevelComponent>[],
  uploads: readonly Maybe<Upload>[] = [],
): Screen {
  return { components: present(components), uploads: present(uploads) };
}

export function post(shown: Screen, isPrivate: boolean): Answer {
  return { kind: "post", screen: shown, private: isPrivate };
}

export function postPrivately(shown: Screen): Answer {
  return post(shown, true);
}

/** A post that is of no use unless others see it. `retract` undoes what it tells of, should it never arrive. */
export function postToChannel(
  shown: Screen,
  retract: () => Promise<boolean>,
): Answer & { readonly kind: "post" } {
  return { kind: "post", screen: shown, private: false, needsAudience: true, retract };
}

export function update(shown: Screen): Answer {
  return { kind: "update", screen: shown };
}

/** Draws the pressed message again, and sends the caller something of their own as well. */
export function updateAndTell(shown: Screen, privateFollowUp: Screen, placeholder?: Screen): Answer {
  return { kind: "update", screen: shown, privateFollowUp, placeholder };
}

export function note(sentence: string): Screen {
  return screen([text(sentence)]);
}

export function privateNote(sentence: string): Answer {
  return postPrivately(note(sentence));
}
