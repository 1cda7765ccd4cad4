import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const minesweeperPage: Sentences["minesweeperPage"] = {
  field: (size) => `Miinakenttä, ${size}`,
  cell: {
    faces: {
      "#": "peitetty",
      ".": "tyhjä",
      F: "lippu",
      "?": "kysymysmerkki",
      "*": "miina",
      X: "räjähtänyt miina",
      "!": "väärä lippu",
    },
    marks: { hint: "pelaa tähän", proof: "osa perustelua", safe: "turvallinen" },
    odds: (chance) => `miinan todennäköisyys ${format.percent(chance)}`,
  },
  tapMode: "Mitä napautus tekee",
  zoomIn: "Lähennä",
  zoomOut: "Loitonna",
  timeLeft: (left) => `${left} jäljellä`,
  players: "Pelaajat",
  hit: (cell) => `Osuit miinaan ruudussa **${cell}**, ja joukkue menetti elämän.`,
  dailyPlayed: "Olet jo käyttänyt tämän päivän yrityksesi. Uusi kenttä aukeaa huomenna.",
  hint: {
    question: "Otatko vihjeen?",
    yes: "Näytä vihje",
    inRace: "Sijoitut kaikkien niiden jälkeen, jotka raivaavat kentän ilman vihjettä.",
  },
  controls: {
    title: "Ohjaus",
    mouse: [
      ["Vasen painike", "Avaa ruudun"],
      ["Oikea painike", "Liputtaa miinan"],
      ["Numeron klikkaus", "Avaa naapurit, kun liput ovat paikoillaan"],
    ],
    touch: [
      ["Napautus", "Avaa tai liputtaa valitsimen mukaan"],
      ["Pitkä painallus", "Tekee niistä toisen"],
      ["Numeron napautus", "Avaa naapurit, kun liput ovat paikoillaan"],
      ["Nipistys ja veto", "Zoomaa ja siirtää kenttää"],
    ],
    keys: [
      ["← ↑ ↓ →", "Liiku"],
      ["Väli Enter", "Avaa"],
      ["F", "Lippu"],
      ["Q", "Kysymysmerkki"],
      ["H", "Vihje"],
      ["N", "Uusi kenttä"],
    ],
  },
  figures: { efficiency: "Tehokkuus", moves: "Siirrot", question: "Mitä 3BV ja tehokkuus tarkoittavat?" },
  playedIn: "Missä pelattu",
  result: "Tulos",
  replay: { title: "Tallenne", step: "Siirto", play: "Toista", pause: "Pysäytä" },
  race: {
    invitation: "Kaikki saavat saman kentän, ja nopein raivaaja voittaa.",
    ready: "Oma kellosi käynnistyy, kun avaat kenttäsi.",
    watching: "Seuraat tätä kisaa katsojana.",
    endsIn: (left) => `Kisaa on jäljellä ${left}.`,
  },
  setup: {
    picker: (size) => `Ruudukko, jota osoittamalla valitaan kentän koko. Nyt se on ${size}`,
    width: "Leveys",
    height: "Korkeus",
    mines: "Miinat",
    ranked: "Tämän koon voitot pääsevät tulostauluille.",
    board: "Kenttä",
    controls: {
      classic: "Numeron klikkaus avaa sen naapurit",
      swift: "Numerot avaavat naapurinsa itse",
    },
    flags: "Liput",
    flagRules: { anywhere: "Minne vain", adjacent: "Avatun viereen" },
    timeLimit: "Aikaraja",
    otherWays: "Muut pelitavat",
    modes: {
      daily: "Yksi yritys päivässä. Kello käynnistyy heti.",
      coop: "Yksi kenttä ja kolme elämää koko porukalle.",
      race: "Kaikille sama kenttä. Nopein voittaa.",
    },
  },
};
