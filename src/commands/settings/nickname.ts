import { type Answer, type Context, type Entered, Refusal } from "../contract.ts";
import { changeCaller } from "../preferences.ts";
import { form } from "../ui/forms.ts";
import { charactersOf } from "../ui/lengths.ts";

const mostCharacters = 32;
/** One visible character can be many code units. */
const mostCodeUnits = 256;

/** Joiners are let through, as some scripts and emoji need them. */
const forbidden = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** U+2800 is the blank braille pattern. */
const blank = /^[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]*$/u;

export function nicknameForm({ say, player }: Context, id: string): Answer {
  const words = say.settings.nickname;
  const field = { label: words.label, help: words.help(mostCharacters), value: player.nickname };
  return form(id, words.button, [{ id: "nickname", ...field, longest: mostCodeUnits, optional: true }]);
}

/** An empty field takes the nickname away. */
export function saveNickname(context: Context, { fields }: Entered): Promise<Context> {
  const words = context.say.settings.nickname;
  const nickname = (fields.nickname ?? "")
    .normalize()
    .replace(/\p{Zs}+/gu, " ")
    .trim();
  if (nickname !== "" && (forbidden.test(nickname) || blank.test(nickname)))
    throw new Refusal(words.invisible);
  if (nickname.length > mostCodeUnits || [...charactersOf(nickname)].length > mostCharacters) {
    throw new Refusal(words.tooLong(mostCharacters));
  }
  return changeCaller(context, () => ({ nickname: nickname || null }));
}
