import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const leaderboard: Sentences["leaderboard"] = {
  command: { name: "tulostaulu", description: "Katso, kuka johtaa tällä palvelimella tai koko maailmassa" },
  options: {
    game: { name: "peli", description: "Minkä pelin tulokset näytetään" },
    ranking: { name: "lista", description: "Minkä mukaan pelaajat järjestetään" },
    scope: { name: "laajuus", description: "Tämä palvelin tai kaikki pelaajat" },
    period: { name: "jakso", description: "Kaikki ajat, tämä kuukausi, tämä viikko tai viime viikko" },
  },
  rankings: {
    time: "Paras aika",
    score: "Pisteet",
    streak: "Voittoputki",
    wins: "Voitot",
    daily: "Päivän kenttä",
    rating: "Vahvuusluku",
  },
  scopes: { server: "Tämä palvelin", global: "Koko maailma" },
  periods: { all: "Kaikki ajat", month: "Tämä kuukausi", week: "Tämä viikko", "last-week": "Viime viikko" },
  choose: { ranking: "Peli ja lista", kind: "Pelimuoto", scope: "Missä ja milloin" },
  values: {
    wins: (count) => format.count(count, "voitto", "voittoa"),
    days: (count) => format.count(count, "päivä", "päivää"),
  },
  overview: {
    title: "Yhteenveto",
    fullBoards: "Kaikki listat",
    ownPlace: (rank) => `Sijasi: ${format.number(rank)}`,
    winners: "Tähän mennessä voittaneet",
    unranked: "Näitä voittoja ei lasketa listoille.",
    invitation: "Pääset listalle voittamalla ilman vihjeitä: `/miinaharava aloita` tai `/kasino`.",
  },
  replay: {
    choose: "Katso tallenne",
    withheld: {
      gone: "Rivi on muuttunut, tai sen peliä ei ole enää tallessa. Avaa tulostaulu uudelleen.",
      private: "Peli on yksityinen, joten sen tallennetta ei näytetä.",
      spoils: "Kenttää voi vielä pelata, ja tallenne paljastaisi miinat.",
    },
  },
  share: "Jaa",
  anonymous: "Nimetön",
  empty: "Täällä ei ole vielä ketään, joten ykkössija on vapaana.",
  stayedEmpty: "Tälle listalle ei päässyt kukaan.",
  othersFilled: "Alla olevista valikoista pääset listoille, joilla on tuloksia.",
  ownRank: (rank, players) => `Sijasi: **${format.number(rank)}** / ${format.number(players)}`,
  unranked: "Et ole vielä tällä listalla.",
  hidden: "Sinut on piilotettu tältä listalta.",
  findMe: "Minä",
  page: (page, pages) => `Sivu ${format.number(page)} / ${format.number(pages)}`,
  howToAppear: "Näyt täällä nimettömänä, kunnes sallit nimesi näyttämisen komennolla `/asetukset`.",
  noServerHere: "Emme ole palvelimella, joten tämä on koko maailman lista.",
  nearest: "Mikään lista ei vastaa kaikkia valintojasi, joten tässä on niistä lähin.",
};
