import type { Sentences } from "../en/index.ts";

export const history: Sentences["history"] = {
  command: { name: "historia", description: "Päättyneiden peliesi tulokset, tallenteet ja analyysit" },
  gameOption: { name: "peli", description: "Minkä pelin historia näytetään" },
  title: "Pelisi",
  allGames: "Kaikki pelit",
  empty: "Täällä ei ole vielä päättyneitä pelejä. Alkuun pääset komennolla `/ohje`.",
  won: "Voitto",
  cleared: "Raivattu",
  lost: "Tappio",
  held: "Jäädytetty",
  links: { result: "Tulos", replay: "Tallenne", review: "Analyysi" },
  newest: "Uusimmat",
  newer: "Uudemmat",
  older: "Vanhemmat",
  oldest: "Vanhimmat",
  replay: {
    place: (step, steps) => `Tallenne · ${step}/${steps}`,
    pickRound: "Siirry kierrokseen…",
  },
};
