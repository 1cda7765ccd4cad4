export const kasinoAchievements = {
  normal: { title: "Holding your own", goal: "Beat the normal computer." },
  hard: { title: "Card sharp", goal: "Beat the hard computer." },
  "hard-streak": { title: "No fluke", goal: "Beat the hard computer three times in a row." },
  "hard-laisto": { title: "Less is more", goal: "Beat the hard computer at laisto." },
  sweeps: { title: "Cottage village", goal: "Make three sweeps in one round." },
  haul: { title: "A full net", goal: "Take seven table cards with one card." },
  "point-cards": { title: "The full set", goal: "Win all four aces, the 2♠ and the 10♦ in one round." },
  comeback: { title: "Comeback", goal: "Win a match after ending a round six points behind." },
  friend: { title: "Bragging rights", goal: "Beat another person in a match that is played to its end." },
  pairs: { title: "Partners", goal: "Win a match in pairs." },
};
