import type { Sentences } from "../../i18n/index.ts";
import type { AchievementWords } from "../../i18n/wording/achievements.ts";
import type { GameSnapshot } from "../../services/play/game-snapshot.ts";
import { participantName } from "../play/presentation.ts";

/** The most earners that are named, as a team can have fifty players. */
const namesShown = 4;

/** Announces what a game's results earned. Where several people played, it says who. */
export function achievementLines(snapshot: GameSnapshot, words: AchievementWords, say: Sentences): string[] {
  return Object.entries(words).flatMap(([name, { title, goal }]) => {
    const earners = snapshot.participants.filter(({ userId }) =>
      snapshot.results.some((result) => result.userId === userId && result.achievements.includes(name)),
    );
    if (earners.length === 0) return [];
    const names = earners.slice(0, namesShown).map(({ seat }) => participantName(snapshot, seat, say));
    if (earners.length > namesShown) names.push(say.achievements.more(earners.length - namesShown));
    const heading =
      snapshot.participants.length > 1
        ? say.achievements.earnedBy(title, say.format.list(names))
        : say.achievements.earned(title);
    return [`🎖️ ${heading}\n-# ${goal}`];
  });
}
