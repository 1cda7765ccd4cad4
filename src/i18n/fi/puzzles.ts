import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const puzzles: Sentences["puzzles"] = {
  command: { name: "pulma", description: "Etsi oikea siirto kaikessa rauhassa, ilman kelloa" },
  gameOption: { name: "peli", description: "Minkä pelin pulma; oletuksena sama peli kuin viimeksi" },
  title: (number) => `Pulma ${format.number(number)}`,
  rating: (rating) => `Pulmaluku ${format.number(rating)}`,
  firstAnswer: "Vain ensimmäinen vastaus lasketaan",
  forMistake: "Tällainen jäi sinulta huomaamatta omassa pelissäsi.",
  right: "Oikein",
  wrong: "Ei tällä kertaa",
  ratingChange: (before, after) => `Pulmaluku ${format.number(before)} → **${format.number(after)}**`,
  difficulty: (rating) => `Vaikeus ${format.number(rating)}`,
  tally: (solved, tried) => `Ratkaistu ${format.number(solved)}/${format.number(tried)}`,
  next: "Seuraava",
  stale: "Olit jo vastannut tuohon pulmaan, ja vain ensimmäinen vastaus lasketaan. Tässä on uusin pulmasi.",
  notYours: "Tämä on toisen pelaajan pulma. Omasi saat komennolla `/pulma`.",
  ranking: {
    title: "Pulmat",
    rule: "Pulmalukusi. Se on aluksi 1 000, ja kustakin pulmasta lasketaan vain ensimmäinen vastaus.",
    invitation: "Saat sen vastaamalla pulmaan: `/pulma`.",
  },
};
