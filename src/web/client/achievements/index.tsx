import type { VNode } from "preact";
import type { AchievementWords } from "../../../i18n/wording/achievements.ts";
import type { ShownResult } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Prose } from "../ui/prose.tsx";

interface Props {
  /** The viewer's own. */
  readonly result: ShownResult | undefined;
  readonly words: AchievementWords;
}

export function NewAchievements({ result, words }: Props): VNode {
  const { say } = usePage();
  const earned = Object.entries(words).filter(([name]) => result?.achievements.includes(name));
  return (
    <>
      {earned.map(([, { title, goal }]) => (
        <div>
          <p class="record">
            <Prose text={say.achievements.earned(title)} />
          </p>
          <p class="small">{goal}</p>
        </div>
      ))}
    </>
  );
}
