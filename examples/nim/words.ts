// Nim comes in English alone, so its words are a plain object. The shared screens around it are still translated.

export const words = {
  title: "Nim",
  rules: "Take one or two sticks in turn. Whoever takes the last one wins.",
  command: { name: "nim", description: "Play Nim against the computer or a friend" },
  levelOption: { name: "level", description: "The computer's level" },
  levels: { easy: "Easy", perfect: "Perfect" },
  playComputer: (level: string): string => `Play the computer: ${level}`,
  play: "Play Nim",
  duel: "Duel",
  openDuel: "Open a duel",
  rematch: "Rematch",
  rematchJoined: "You have joined the rematch.",
  resign: "Resign",
  take: (count: number): string => `Take ${count}`,
  sticks: (count: number): string => (count === 1 ? "1 stick" : `${count} sticks`),
  yourTurn: "Your turn",
  turnOf: (name: string): string => `${name} to play`,
  winner: (name: string): string => `${name} wins`,
  notYourTurn: "It is not your turn.",
  wins: { title: "Wins", rule: "Games won against the computer.", invitation: "Win one with `/nim`." },
  achievements: { "first-win": { title: "Last stick", goal: "Beat the easy computer at Nim." } },
};
