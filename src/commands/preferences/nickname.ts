import { nicknameLimits } from "../../services/preferences/profile.ts";
import type { Answer, Context } from "../contract.ts";
import { form } from "../ui/forms.ts";

export function nicknameForm(context: Context, id: string): Answer {
  const { say, chosenNickname: nickname } = context;
  const words = say.settings.nickname;
  const field = { label: words.label, help: words.help(nicknameLimits.characters), value: nickname };
  return form(context, id, words.button, [
    { id: "nickname", ...field, longest: nicknameLimits.codeUnits, optional: true },
  ]);
}
