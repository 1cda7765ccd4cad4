import type { Sentences } from "../i18n/index.ts";
import type { Session } from "../services/answers.ts";
import { participantName } from "./presentation.ts";

/** A game's achievements by their stored names, in the order in which they are shown. */
export type AchievementWords<Name extends string = string> = Readonly<
  Record<Name, { readonly title: string; readonly goal: string }>
>;

/** A team can have fifty. */
const namesShown = 4;

/** Announces what a game's results earned. Where several people played, it says who. */
export function achievementLines(session: Session, words: AchievementWords, say: Sentences): string[] {
  return Object.entries(words).flatMap(([name, { title, goal }]) => {
    const earners = session.participants.filter(({ userId }) =>
      session.results.some((result) => result.userId === userId && result.achievements.includes(name)),
    );
    if (earners.length === 0) return [];
    const names = earners.slice(0, namesShown).map(({ seat }) => participantName(session, seat, say));
    if (earners.length > namesShown) names.push(say.achievements.more(earners.length - namesShown));
    const heading =
      session.participants.length > 1
        ? say.achievements.earnedBy(title, say.format.list(names))
        : say.achievements.earned(title);
    return [`🎖️ ${heading}\n-# ${goal}`];
  });
}
