import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";

export const kasinoPuzzles: Sentences["kasinoPuzzles"] = {
  opponent: "Vastustaja",
  pile: (cards, spades) =>
    `pinossa ${format.count(cards, "kortti", "korttia")}, ${format.count(spades, "pata", "pataa")}`,
  question:
    "**Etsi paras siirto.** Jako on viimeinen, joten molemmat kädet tiedetään. Vain yksi siirto tuo sinulle kierroksen parhaan tuloksen.",
  stakes: (isOwn) =>
    `Patavoitosta saa 2 pistettä ja korttivoitosta 1. Mökkejä ei enää lasketa. Viimeksi nostanut saa loput kortit, ja toistaiseksi se ${isOwn ? "olet sinä" : "on vastustaja"}.`,
  kinds: {
    capture: "Arvokkain nosto",
    "point-cards": "Kamppailu pistekorteista",
    "last-capture": "Viimeinen nosto",
    majority: "Kamppailu pata- ja korttivoitosta",
  },
  take: (card, taken) => `pelaa **${card}** ja nosta ${taken}`,
  trail: (card) => `jätä **${card}** pöytään`,
  best: (move, own, other) => `Paras siirto: ${move}. Kierros päättyy **${own}–${other}**.`,
  runnerUp: (move, own, other) => `Toiseksi paras: ${move}. Tulos on ${own}–${other}.`,
  played: (move, own, other) => `Sinun siirtosi: ${move}. Tulos on ${own}–${other}.`,
  difference: (gains) => `Parhaan siirron etu: ${gains}.`,
  givesUp: (losses) => `Sen hinta: ${losses}.`,
  gains: {
    lastCapture: "viimeinen nosto",
    spades: { won: "patavoitto", tied: "tasatulos padoissa" },
    cards: { won: "korttivoitto", tied: "tasatulos korteissa" },
  },
  line: {
    own: {
      takes: (card, taken) => `Korttisi ${card} nostaa ${taken}.`,
      trails: (card) => `Jätät pöytään kortin ${card}.`,
      leftovers: (cards) => `Nostit viimeisenä, joten saat vielä ${cards}.`,
    },
    other: {
      takes: (card, taken) => `Vastustajan ${card} nostaa ${taken}.`,
      trails: (card) => `Vastustaja jättää pöytään kortin ${card}.`,
      leftovers: (cards) => `Vastustaja nosti viimeisenä, joten hän saa vielä ${cards}.`,
    },
    noLeftovers: "Pöytään ei jää kortteja.",
  },
};
