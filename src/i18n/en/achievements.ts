export const achievements = {
  button: "Achievements",
  title: (name: string): string => `Achievements of ${name}`,
  rule: "None is earned with a hint or house rules, on a board that is played again, or by a held or struck result.",
  thisServerOnly: "Only those earned on this server are marked.",
  partial: "Older games are still being checked, so more may turn up.",
  count: (earned: number, all: number): string => `Achievements ${earned}/${all}`,
  earned: (title: string): string => `New achievement: **${title}**`,
  earnedBy: (title: string, names: string): string => `New achievement for ${names}: **${title}**`,
  more: (count: number): string => `${count} more`,
};
