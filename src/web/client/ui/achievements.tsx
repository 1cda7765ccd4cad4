import type { VNode } from "preact";
import type { ShownResult } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Prose } from "./prose.tsx";

interface Props {
  /** The viewer's own. */
  readonly result: ShownResult | undefined;
  readonly words: Readonly<Record<string, { readonly title: string; readonly goal: string }>>;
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
