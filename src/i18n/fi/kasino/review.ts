import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";

const spades = (count: number): string => format.count(count, "padan", "pataa");
const cards = (count: number): string => format.count(count, "kortin", "korttia");
const worseOff =
  (things: string) =>
  (amount: number): string =>
    `Jako päättyy kannaltasi keskimäärin ${format.number(amount, 1)} ${things} huonommin kuin paremmalla siirrolla.`;

export const kasinoReview: Sentences["kasinoReview"] = {
  title: "Ottelun analyysi",
  plot: "Voittomahdollisuutesi kunkin siirtosi jälkeen.",
  round: (round) => `Kierros ${round}`,
  costliest: (count) => (count === 1 ? "Kallein siirtosi" : "Kalleimmat siirtosi"),
  fairness:
    "Siirrot arvioidaan vain niiden korttien perusteella, jotka olit nähnyt. Prosentit ovat vaikean tietokoneen arvioita.",
  noMistakes: "Et tehnyt yhtään selvää virhettä.",
  noMoves: "Et pelannut tässä ottelussa yhtään korttia, joten analysoitavaa ei ole.",

  moment: (round, deal) => `Kierros ${round}, jako ${deal}`,
  knownHand: (held) => `Olit nähnyt kaikki muut kortit, joten vastustajalla oli ${held}.`,
  trailed: (card) => `Jätit pöytään kortin **${card}**.`,
  took: (card, taken) => `Nostit kortilla **${card}** pöydästä ${taken}.`,
  cost: (before, after) => `Voittomahdollisuutesi laski: ${before} → ${after}.`,
  better: "**Parempi siirto.**",

  tryAgain: "Kokeile toisin",
  tryAnother: "Kokeile vielä",
  showAnswer: "Näytä vastaus",
  overview: "Takaisin analyysiin",
  next: "Seuraava siirto",
  prompt: "**Etsi parempi siirto.** Paina korttia.",
  verdicts: {
    best: "**Hyvin keksitty!** Selvästi parempaa siirtoa ei ole.",
    better: "**Parempi kuin ottelussa,** mutta vielä vahvempikin siirto löytyy.",
    "no-better": "**Suunnilleen yhtä hyvä kuin ottelussa.** Parempikin siirto löytyy.",
    worse: "**Huonompi kuin ottelussa.**",
    "same-move": "**Tämä vastaa siirtoa, jonka teit ottelussa.** Parempikin löytyy.",
  },
  comparison: (now, then) => `Voittomahdollisuutesi olisi ${now}, kun ottelussa se oli ${then}.`,

  flaws: {
    "missed-sweep": "Mökki jäi saamatta.",
    "missed-points": (won) => `Pisteitä jäi saamatta: ${won}.`,
    "missed-spades": (count) => `Olisit voinut saada ${spades(count)} enemmän patavoittoa varten.`,
    "missed-cards": (count) => `Olisit voinut saada ${cards(count)} enemmän korttivoittoa varten.`,
    "left-sweep": (left, card) => `Pöytään jäi ${left}, josta ${card} tekee mökin.`,
    "left-points": (left, card) => `Pöytään jäi ${left}, josta ${card} nostaa pisteitä.`,
    "left-capture": (left, card) => `Pöytään jäi ${left}, ja ${card} pääsee nostamaan.`,
    odds: (threats, otherwise, unseen) =>
      `Näkemättömistä korteista tähän pystyi ${threats}/${unseen}, paremman siirron jälkeen ${otherwise === 0 ? "ei yksikään" : `vain ${otherwise}`}.`,
    "missed-set-up": (card, taken) =>
      `Menetit tilaisuuden: korttisi ${card} olisi voinut seuraavaksi nostaa ${taken}.`,
    "lost-last-capture":
      "Vastustaja pääsi nostamaan viimeisenä, ja viimeksi nostanut saa myös pöytään jäävät kortit.",
    "took-sweep": "Teit mökin, ja se lasketaan sinua vastaan.",
    "took-points": (won) => `Sait pinoosi pisteitä, ja ne lasketaan sinua vastaan: ${won}.`,
    "took-spades": (count) => `Sait ${spades(count)} enemmän kuin paremmalla siirrolla.`,
    "took-cards": (count) => `Sait ${cards(count)} enemmän kuin paremmalla siirrolla.`,
    "kept-points": (held) => `Käteesi jäi ${held}, vaikka olisit päässyt siitä turvallisesti eroon.`,
    "kept-capture": (card, taken) => `Käteesi jäi ${card}, jolla olisi pakko nostaa ${taken}.`,
    "missed-trap": (threats, otherwise, unseen) =>
      `Seuraava pelaaja pääsi vähällä. Näkemättömistä korteista ${threats}/${unseen} olisi joutunut nostamaan, paremman siirron jälkeen ${otherwise}.`,
    "got-last-capture":
      "Vastustaja pystyi jättämään viimeisen noston sinulle, ja viimeksi nostanut saa myös pöytään jäävät kortit.",
    "worse-end": (count) =>
      `Jos kumpikin jatkaa parhaalla tavalla, kierros päättyy kannaltasi ${format.count(count, "pisteen", "pistettä")} huonommin.`,
    "took-too-soon": (card, taken) =>
      `Nostit liian aikaisin. Korttisi ${card} olisi voinut odottaa ja nostaa seuraavalla vuorolla ${taken}.`,
    "last-capture-odds": (chance, otherwise) =>
      `Viimeksi nostanut saa myös pöytään jäävät kortit. Todennäköisyys, että viimeinen nosto jää sinulle, oli ${chance}, paremman siirron jälkeen ${otherwise}.`,
    "next-deal-capture": (chance, otherwise) =>
      `Vastustaja aloittaa seuraavan jaon. Todennäköisyys, että hän pääsee heti nostamaan, oli ${chance}, paremman siirron jälkeen ${otherwise}.`,
    "next-deal-points": (chance, otherwise) =>
      `Vastustaja aloittaa seuraavan jaon. Todennäköisyys, että hän saa pöydästä heti pistekortin, oli ${chance}, paremman siirron jälkeen ${otherwise}.`,
    "next-deal-escape": (chance, otherwise) =>
      `Vastustaja aloittaa seuraavan jaon. Todennäköisyys, että hän saa kortin, jolla on pakko nostaa, oli ${chance}, paremman siirron jälkeen ${otherwise}.`,
    "likely-points": worseOff("pistettä"),
    "likely-spades": worseOff("pataa"),
    "likely-cards": worseOff("korttia"),
    "spent-card": (card) =>
      `Käytit kortin ${card}, josta olisi ollut enemmän hyötyä myöhemmin samassa jaossa.`,
    "misused-card": (card) => `${card} oli oikea kortti, mutta pöytään jäivät väärät kortit.`,
  },
};
