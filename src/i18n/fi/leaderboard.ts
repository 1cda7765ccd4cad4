import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const leaderboard: Sentences["leaderboard"] = {
  command: { name: "tulostaulu", description: "Katso, kuka johtaa tällä palvelimella tai koko maailmassa" },
  options: {
    game: { name: "peli", description: "Minkä pelin tulokset näytetään" },
    ranking: { name: "lista", description: "Minkä mukaan pelaajat järjestetään" },
    scope: { name: "laajuus", description: "Tämä palvelin tai kaikki pelaajat" },
    period: { name: "jakso", description: "Kaikki ajat, tämä kuukausi tai tämä viikko (UTC)" },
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
  periods: { all: "Kaikki ajat", month: "Tämä kuukausi", week: "Tämä viikko" },
  choose: { ranking: "Peli ja lista", kind: "Pelimuoto", scope: "Missä ja milloin" },
  values: {
    wins: (count) => format.count(count, "voitto", "voittoa"),
    days: (count) => format.count(count, "päivä", "päivää"),
  },
  anonymous: "Nimetön",
  empty: "Täällä ei ole vielä ketään, joten ykkössija on vapaana.",
  ownRank: (rank, players) => `Sijasi: **${format.number(rank)}** / ${format.number(players)}`,
  unranked: "Et ole vielä tällä listalla.",
  hidden: "Sinut on piilotettu tältä listalta.",
  findMe: "Minä",
  page: (page, pages) => `Sivu ${format.number(page)} / ${format.number(pages)}`,
  howToAppear: "Näyt täällä nimettömänä, kunnes sallit nimesi näyttämisen komennolla `/asetukset`.",
  noServerHere: "Emme ole palvelimella, joten tämä on koko maailman lista.",
  nearest: "Mikään lista ei vastaa kaikkia valintojasi, joten tässä on niistä lähin.",
  minesweeper: {
    options: {
      size: { name: "koko", description: "Miinaharava: kentän koko" },
      board: { name: "kenttä", description: "Miinaharava: arvauksettomat vai satunnaiset kentät" },
      controls: { name: "ohjaus", description: "Miinaharava: perinteinen vai nopea ohjaus" },
      day: { name: "päivä", description: "Miinaharava: minkä päivän kenttä, tai päiväputket" },
    },
    days: { today: "Tänään", yesterday: "Eilen", days: "Päiviä putkeen" },
    rules: {
      score:
        "Paras voitto ilman apua pienellä, keskikokoisella tai suurella kentällä. Miinojen määrä ja nopeus tuovat pisteitä.",
      time: (least3bv) => `Voitot ilman apua kentillä, joiden 3BV on vähintään ${least3bv}.`,
      streak: "Pisin voittoputki ilman apua, pelipaikasta riippumatta.",
      wins: "Jokainen ilman apua saatu voitto lasketaan.",
      daily: "Kaikilla on sama kenttä ja yksi yritys. Päivä vaihtuu keskiyöllä UTC-aikaa.",
      days: "Pisin sarja peräkkäisiä päiviä, joina kenttä ratkesi ilman apua.",
    },
    invitations: {
      solo: "Nappaa se komennolla `/miinaharava aloita`.",
      daily: "Päivän kenttä odottaa: `/miinaharava päivän`.",
    },
  },
  casino: {
    levelOption: { name: "taso", description: "Kasino: tietokoneen taso" },
    rules: {
      wins: "Kaksinpelivoitot tietokonetta vastaan oletussäännöillä ja ilman apua.",
      streak: "Pisin voittoputki kaksinpelissä tietokonetta vastaan ilman apua, pelipaikasta riippumatta.",
      rating: (most) =>
        `Kahden ihmisen ottelut oletussäännöillä ja vuoron aikarajalla. Samalta parilta lasketaan ${most} ottelua päivässä.`,
    },
    invitations: {
      computer: "Nappaa se komennolla `/kasino`.",
      friend: "Haasta kaveri komennolla `/kasino vastustaja:`.",
    },
  },
};
