import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";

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
    inRace: "Sijoitut kaikkien niiden jälkeen, jotka raivaavat kentän ilman vihjettä.",
  },
  controls: {
    title: "Ohjaus",
    mouse: [
      ["Vasen painike", "Avaa ruudun"],
      ["Oikea painike", "Liputtaa miinan"],
      ["Numeron klikkaus", "Avaa naapurit, kun liput ovat paikoillaan"],
      ["Osoita ja paina", "Näppäin pelaa osoittimen alla olevan ruudun"],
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
      ["N F2", "Uusi kenttä"],
    ],
  },
  figures: {
    efficiency: "Tehokkuus",
    gap: (ms) =>
      ms === 0
        ? "Sivuaa ennätystäsi"
        : `${ms < 0 ? "−" : "+"}${format.preciseDuration(Math.abs(ms))} ennätykseesi`,
    place: (rank, players) => `Sijoituksesi: ${format.number(rank)}/${format.number(players)}`,
  },
  result: { leaderboard: "Tulostaulu", more: "Lisää" },
  share: {
    sending: "Jaetaan…",
    done: "Jaettu",
    posted: "Tuloksesi on lähetetty kanavalle.",
    copied: "Tuloksesi on kopioitu, koska Mökki ei voi lähettää sitä täältä. Liitä se minne haluat.",
    copyByHand: "Mökki ei voi lähettää tulostasi täältä. Kopioi se ja liitä minne haluat.",
    copy: "Kopioi",
  },
  times: { best: "Parhaat ajat", own: "Parhaat aikasi" },
  sitting: {
    title: "Tämä pelikerta tällä koolla",
    tally: (games, wins, bestMs) =>
      `${format.count(games, "peli", "peliä")} · ${format.count(wins, "voitto", "voittoa")}${bestMs === null ? "" : ` · paras ${format.preciseDuration(bestMs)}`}`,
  },
  streakAtStake: (wins) => `Se lasketaan tappioksi, ja ${format.number(wins)} voiton putkesi katkeaa.`,
  replay: { play: "Toista", pause: "Pysäytä" },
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
