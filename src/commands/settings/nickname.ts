import { nicknameLimits } from "../../services/players.ts";
import type { Answer, Context } from "../contract.ts";
import { form } from "../ui/forms.ts";

export function nicknameForm({ say, chosenNickname: nickname }: Context, id: string): Answer {
  const words = say.settings.nickname;
  const field = { label: words.label, help: words.help(nicknameLimits.characters), value: nickname };
  return form(id, words.button, [
    { id: "nickname", ...field, longest: nicknameLimits.codeUnits, optional: true },
  ]);
}
