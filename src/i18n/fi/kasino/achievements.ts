import type { Sentences } from "../../en/index.ts";

export const kasinoAchievements: Sentences["kasinoAchievements"] = {
  normal: { title: "Pärjäät jo", goal: "Voita tietokone tavallisella tasolla." },
  hard: { title: "Korttihai", goal: "Voita tietokone vaikealla tasolla." },
  "hard-streak": { title: "Ei sattumaa", goal: "Voita tietokone vaikealla tasolla kolmesti peräkkäin." },
  "hard-laisto": { title: "Laistamisen taito", goal: "Voita tietokone laistossa vaikealla tasolla." },
  sweeps: { title: "Mökkikylä", goal: "Tee kolme mökkiä yhdellä kierroksella." },
  haul: { title: "Täysi apaja", goal: "Nosta pöydästä seitsemän korttia yhdellä kortilla." },
  "point-cards": {
    title: "Koko potti",
    goal: "Kerää yhdellä kierroksella kaikki ässät sekä pieni ja iso kasino.",
  },
  comeback: {
    title: "Takaa-ajaja",
    goal: "Voita ottelu, jossa olit kierroksen päättyessä kuusi pistettä jäljessä.",
  },
  friend: { title: "Kerskailulupa", goal: "Voita toinen ihminen loppuun asti pelatussa ottelussa." },
  pairs: { title: "Aisapari", goal: "Voita pariottelu." },
};
