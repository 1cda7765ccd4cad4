import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";

export const results: Pick<Sentences["minesweeper"], "result" | "watching" | "held" | "leaderboard"> = {
  result: {
    endings: {
      won: "Kenttä on raivattu.",
      mine: "Se oli miina.",
      "time-out": "Aika loppui.",
      "gave-up": "Peli luovutettiin.",
    },
    time: "Aika",
    score: "Pisteet",
    pace: (perSecond, efficiency) =>
      `${format.number(perSecond, 2)} 3BV/s · Tehokkuus ${format.percent(efficiency)}`,
    dayStreak: (current, best) =>
      `${format.count(current, "päivä", "päivää")} putkeen (paras ${format.number(best)})`,
    records: { time: "aika", score: "pisteet", streak: "putki" },
    cleared: "Raivattu",
    place: (place, racers) => `Raivattu: sijoituksesi on **${place}**/${racers}.`,
    newRecord: (records) => `Oma ennätys: ${records}!`,
    serverRecord: (records) => `Palvelimen ennätys tällaisessa pelissä: ${records}!`,
    assisted: "Avustettu peli näkyy omissa tilastoissasi mutta ei tulostauluilla.",
    unrankedSize: "Minikentät ja omat koot lasketaan vain omiin ennätyksiisi.",
    clockJumped:
      "Botin kello hyppäsi kesken pelin, joten pelistä ei saa aikaa eikä pisteitä. Kenttä lasketaan silti raivatuksi.",
    timeOutExcused: "Botin kello hyppäsi tai botti oli poissa, joten putkesi ei katkea tähän.",
    tooEasy: (least) => `Aika ja pisteet eivät pääse tulostaululle, koska kentän 3BV on alle ${least}.`,
    bestScores: "Parhaat pisteet",
    bestStreaks: (kind) => `Pisimmät putket · ${kind}`,
    bestToday: "Päivän parhaat ajat",
    nobodyYet: "Ei vielä ketään",
    credit: (cells, flags, hits) =>
      format.list([
        format.count(cells, "ruutu", "ruutua"),
        format.count(flags, "lippu", "lippua"),
        ...(hits > 0 ? [format.count(hits, "miinaosuma", "miinaosumaa")] : []),
      ]),
    moreCredits: (count) => `ja ${format.count(count, "muu pelaaja", "muuta pelaajaa")}`,
    sealed: {
      day: "Miinat, analyysi ja tallenne aukeavat, kun päivä vaihtuu. Löydät ne komennolla `/historia`.",
      round: "Miinat, analyysi ja tallenne aukeavat, kun kierros päättyy.",
    },
    raceGoesOn: "Sijoitukset ja koko kenttä näytetään, kun kaikki ovat lopettaneet.",
    newGame: "Uusi peli",
    help: {
      replay: "Katso peli animaationa",
      tryAgain: "Palaa tappion tuoneeseen siirtoon ja etsi parempi",
      practise: "Pelaa sama kenttä alusta, ilman tulostaulua",
      challenge: "Julkaise tämä kenttä kanavalle muiden yritettäväksi",
      newGame: "Valitse toinen koko tai toiset säännöt",
    },
    share: "Jaa",
    altText: (size) => `Miinaharavan kenttä pelin lopussa, ${size}.`,
    replayAltText: "Pelin tallenne animaationa.",
  },
  watching: {
    repeats: (moves) =>
      `**Ainakin ${format.number(moves)} siirtoa toistaa toisen tilin aiempaa yritystä** samassa järjestyksessä.`,
    repeatsDeleted:
      "**Tämä voitto toistaa toisen tilin aiemman yrityksen.** Sen pelaaja on sittemmin poistanut tietonsa.",
    playedElsewhere: "Tili, joka ei ole pelannut tällä palvelimella",
    unfinished: "Kesken",
    earlierReplay: "Aiempi yritys käännettynä samoin päin kuin yllä oleva kenttä.",
    sent: (actions, screens, most) =>
      `${format.count(actions, "siirto", "siirtoa")} ${format.number(screens)} erässä. Enimmillään kerralla: ${format.number(most)}.`,
    sealed:
      "Tätä kenttää voi vielä pelata, joten näet sen vasta, kun päivä tai kierros on päättynyt tai olet itse ratkaissut saman päivän kentän.",
  },
  held: {
    why: (odds) =>
      `**Tämä voitto on jäädytetty.** Näkyvissä olleen perusteella kaikki nämä siirrot osuvat oikein harvemmin kuin kerran ${format.number(odds)} pelissä.`,
    copy: "**Tämä voitto on jäädytetty.** Se toistaa toisen tilin aiemman yrityksen siirto siirrolta.",
    offBoards:
      "Se ei pääse tulostauluille. Jos kyse oli tuurista, valvoja voi palauttaa sen palvelimensa listoille.",
    doesNotCount: "Sitä ei lasketa.",
    racer: "Jäädytetty, ei sijoitusta",
  },
  leaderboard: {
    options: {
      size: { name: "koko", description: "Miinaharava: kentän koko" },
      board: { name: "kenttä", description: "Miinaharava: arvauksettomat vai satunnaiset kentät" },
      controls: { name: "ohjaus", description: "Miinaharava: perinteinen vai nopea ohjaus" },
      day: { name: "päivä", description: "Miinaharava: minkä päivän kenttä, tai päiväputket" },
    },
    days: { today: "Tänään", yesterday: "Eilen", days: "Päiviä putkeen" },
    rules: {
      score:
        "Paras yksinpelin voitto ilman apua pienellä, keskikokoisella tai suurella kentällä. Miinojen määrä ja nopeus tuovat pisteitä.",
      time: (least3bv) => `Voitot ilman apua kentillä, joiden 3BV on vähintään ${least3bv}.`,
      streak: "Pisin voittoputki ilman apua, pelipaikasta riippumatta.",
      wins: "Jokainen ilman apua saatu voitto lasketaan.",
      daily: (zone) => `Kaikilla on sama kenttä ja yksi yritys. Päivä vaihtuu keskiyöllä (${zone}).`,
      days: "Pisin sarja peräkkäisiä päiviä, joina kenttä ratkesi ilman apua.",
    },
    invitations: {
      solo: "Nappaa se komennolla `/miinaharava aloita`.",
      daily: "Päivän kenttä odottaa: `/miinaharava päivän-kenttä`.",
    },
  },
};
