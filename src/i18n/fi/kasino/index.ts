import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";
import { rules } from "./rules.ts";

const cards = (count: number): string => format.count(count, "kortti", "korttia");
/** As the object of a verb: "nosta 1 kortti" is `cards`, but "tuo 1 kortin". */
const cardsWon = (count: number): string => format.count(count, "kortin", "korttia");
const points = (count: number): string => format.count(count, "piste", "pistettä");

export const kasino: Sentences["kasino"] = {
  command: {
    name: "kasino",
    description: "Pelaa kasinoa, koko perheen korttipeliä, tietokonetta tai kavereita vastaan",
  },
  options: {
    level: { name: "taso", description: "Aloita ottelu tietokonetta vastaan" },
    opponent: { name: "vastustaja", description: "Haasta joku otteluun" },
    variant: {
      name: "muunnelma",
      description: "Perinteinen kasino tai laisto, jossa vähiten pisteitä saanut voittaa",
    },
  },

  title: "Kasino",
  levels: { easy: "Helppo", normal: "Tavallinen", hard: "Vaikea" },
  variants: { standard: "Perinteinen", laisto: "Laisto" },
  side: (letter) => `Pari ${letter}`,
  you: "Sinä",
  computer: "Kone",
  seatLabel: (seat) => `P${seat}`,
  standIn: (name) => `Kone (pelaajan ${name} tilalla)`,
  ratings: {
    rated: "Vaikuttaa vahvuuslukuun",
    unrated: "Ei vaikuta vahvuuslukuun",
    "pair-limit": "Ei vaikuta vahvuuslukuun (päivän keskinäiset ottelut täynnä)",
  },
  pictureWords: {
    took: "nosti",
    youTook: "nostit",
    trailed: "pöytään",
    laisto: ["Laisto", "vältä", "pisteitä"],
  },

  menu: {
    intro:
      "Tuttu korttipeli: nosta pöydästä kortit, joiden summa on kädessäsi olevan kortin arvo. Tietokone ei koskaan näe korttejasi.",
    laistoIntro:
      "Kasinoa toisin päin: **pisteet ovat pahasta**, ja jos kortilla voi nostaa, on pakko nostaa. Vähiten pisteitä saanut voittaa.",
    switchTo: { standard: "Perinteinen kasino", laisto: "Laisto" },
    yourTables: "Pöytäsi:",
    table: (place) => `Pöytä ${place}`,
    waitsForYou: "Sinun vuorosi",
    onlyComputers: "Koneet",
    choose: "Pelaa tietokonetta vastaan:",
    continue: "Jatka",
    backToTable: "Takaisin pöytääsi",
    openTable: "Pelaa kavereiden kanssa",
    howToPlay: "Peliohje",
    houseRules: "Kotisäännöt",
    mainMenu: "Päävalikko",
  },

  table: {
    round: (round, deal, deals) => `Kierros ${round} · Jako ${deal}/${deals}`,
    deck: (count) => `Pakassa ${count}`,
    target: (target) => `${target} pisteeseen`,
    laisto: "Laisto: vähiten pisteitä saanut voittaa",
    table: "Pöytä",
    hand: "Käsi",
    holdings: (inHand, pile, spades, sweeps) =>
      `kädessä ${inHand} · pinossa ${pile} (${format.count(spades, "pata", "pataa")}) · ${format.count(sweeps, "mökki", "mökkiä")}`,
    handValue: (card, value) => `${card} on kädessä ${value}`,
    youTook: (card, taken) => `Pelasit kortin ${card} ja nostit ${taken}.`,
    youTrailed: (card) => `Jätit pöytään kortin ${card}.`,
    took: (who, card, taken) => `${who} pelasi kortin ${card} ja nosti ${taken}.`,
    trailed: (who, card) => `${who} jätti pöytään kortin ${card}.`,
    sweeps: { scored: "Mökki!", cancelled: "Mökki, joka kumoaa vastapuolen mökin!" },
    timedOut: "(aika loppui, joten tietokone valitsi)",
    newDeal: "Uudet kortit jaettiin.",
    yourTurn: {
      standard: {
        marked: "**Sinun vuorosi.** Paina korttia: vihreillä voi nostaa, muut jäävät pöytään.",
        unmarked: "**Sinun vuorosi.** Paina korttia. Jos sillä ei voi nostaa, se jää pöytään.",
      },
      laisto: {
        marked: "**Sinun vuorosi.** Paina korttia: punaisilla on pakko nostaa, muut jäävät pöytään.",
        unmarked: "**Sinun vuorosi.** Paina korttia. Jos sillä voi nostaa, on pakko nostaa.",
      },
    },
    trailCard: "Jätä kortti pöytään nostamatta…",
    mention: (player) => `${player}, nyt on sinun vuorosi kasinossa.`,
    turnOf: (name) => `Vuorossa on **${name}**.`,
    turnEnds: (when) => `Vuoro päättyy ${when}.`,
    nextRoundBy: (when) => `Seuraava kierros alkaa viimeistään ${when}.`,
    missed: (count) => `${count}/3 vuoroa pelaamatta`,
    hasLeft: "poistui",
    timedOutOfMatch: "aika loppui",
    computerPlays: "tietokone jatkaa",
    altText: (table, hand) => `Kasinopöytä: ${table}.${hand ? ` Kätesi: ${hand}.` : ""}`,
    empty: "tyhjä",
    myHand: "Oma käsi",
    refresh: "Päivitä",
    placeholder: "Vihje, ohje, luovuta…",
    hint: {
      label: "Vihje",
      description: "Ottelusta tulee avustettu: putki katkeaa, eikä voitto pääse tulostaululle",
      unranked: "Ottelu merkitään avustetuksi. Putki ei ole vaarassa",
    },
    giveUp: { label: "Luovuta", description: "Lasketaan tappioksi" },
    leave: "Poistu pöydästä",
  },

  choosing: {
    prompt: (card, value) => `**${card}** nostaa kortit, joiden summa on ${value}. Valitse, mitä nostat.`,
    take: (taken) => `Nosta ${taken}`,
    mustTake: (card, value) =>
      `Kortilla **${card}** on nostettava kaikki ryhmät, joiden summa on ${value}. Nosta ne tai valitse toinen kortti.`,
    groupLeft: (group) => `Tällä kortilla on nostettava myös ${group}.`,
    takeCountWith: (count, some) => `Nosta ${cards(count)}: ${some}…`,
    takeCount: (count) => `Nosta ${cards(count)}`,
    worth: (count, pointCount) => `${cards(count)}, ${points(pointCount)}`,
    trail: "Jätä pöytään",
    moreCaptures: "Lisää vaihtoehtoja…",
    pick: "Tai valitse pöydän kortit itse…",
    pickRange: (first, last) => `Valitse korteista ${first} – ${last}…`,
    counts: (value) => `Arvo ${value}`,
    cardWords: { A: "ässä", J: "jätkä", Q: "rouva", K: "kuningas", "2S": "pieni kasino", TD: "iso kasino" },
    numberWord: (value) =>
      ["kakkonen", "kolmonen", "nelonen", "vitonen", "kutonen", "seiska", "kasi", "ysi", "kymppi"][
        value - 2
      ] ?? `${value}`,
    wrongSum: (terms, sum, card, value) => `${terms} on ${sum}, mutta ${card} nostaa summan ${value}.`,
    cannotSplit: (terms, sum, card, value) =>
      `${terms} on ${sum}, mutta ${card} nostaa vain ryhmiä, joiden summa on ${value}, eivätkä nämä jakaudu sellaisiksi.`,
    restFits: (groups) =>
      `Lopuista korteista tulee ${format.count(groups, "kelvollinen ryhmä", "kelvollista ryhmää")}.`,
  },

  hint: {
    take: (card, taken) => `Pelaa **${card}** ja nosta ${taken}`,
    trail: (card) => `Jätä **${card}** pöytään`,
    sweep: "pöytä tyhjenee, ja saat mökin.",
    points: (won, count, cardCount) =>
      `${won} ${cardCount === 1 ? "tuo" : "tuovat"} ${format.count(count, "pisteen", "pistettä")}.`,
    lastCapture: (count) => `viimeksi nostanut saa myös pöytään jäävät kortit (${count}).`,
    spades: (count) => `saat ${format.count(count, "padan", "pataa")} patavoittoa varten.`,
    cards: (count) => `saat ${cardsWon(count)} korttivoittoa varten.`,
    setsUp: (card, taken) => `sen jälkeen korttisi ${card} voi nostaa ${taken}.`,
    safer: (threats, unseen) =>
      `pöytä jää turvallisemmaksi, sillä näkemättömistä korteista ${threats}/${unseen} voisi nostaa jotakin.`,
    keeps: (kept, cardCount) =>
      `näin ${kept} ${cardCount === 1 ? "säästyy" : "säästyvät"} myöhemmäksi tähän jakoon.`,
    lastCard: "se on viimeinen korttisi, eikä nostamisesta olisi enempää hyötyä.",
    bestOutlook: "pidemmän päälle mikään muu siirto tuskin tuottaa enempää.",
    noDifference: "muut siirtosi ovat sen kanssa samanarvoisia.",
    forced: "se on ainoa sallittu siirtosi.",
    sheds: (count) => `se ei nosta mitään, ja pääset eroon ${count} pisteen kortista.`,
    dodges: (held) => `se ei nosta mitään, toisin kuin ${held}.`,
    traps: (threats, unseen) =>
      `se ei nosta mitään. Näkemättä on ${unseen} korttia, ja niistä ${threats} joutuisi sen jälkeen nostamaan.`,
    harmless: (count) => `saat ${count} korttia, mutta et pistekortteja etkä mökkiä.`,
    cheapest: (count) => `joka kortilla on pakko nostaa, eikä alle ${count} pisteen selviä millään.`,
    leastHarm: "pidemmän päälle siitä on todennäköisesti vähiten haittaa.",
  },

  sheet: {
    title: (round) => `${round}\\. kierroksen pisteet`,
    pointsAreBad: "Laistossa pisteet ovat pahasta.",
    before: "Aiemmat kierrokset",
    pointCards: "Pistekortit",
    sweeps: "Mökit",
    piles: { cards: "Kortit", spades: "Padat" },
    majorities: {
      standard: { cards: "Korttivoitto", spades: "Patavoitto" },
      laisto: { cards: "Eniten kortteja", spades: "Eniten patoja" },
    },
    leftovers: (who, taken) => `Viimeinen nosto: ${who}. Samaan pinoon menivät loput pöydästä: ${taken}.`,
    incomplete: "Ottelu päättyi kesken kierroksen, joten korttien ja patojen määrästä ei jaeta pisteitä.",
    carried: (count) => `Tasatuloksen vuoksi seuraavalle kierrokselle siirtyy ${points(count)}.`,
    nextRound: "Seuraava kierros",
  },

  result: {
    wonBy: (name) => `Ottelun voitto: **${name}**.`,
    timedOut: "Aika loppui kolmella vuorolla peräkkäin, joten ottelu päättyi.",
    stopped: "Peli-illan kierros päättyi, joten ottelu ratkesi senhetkisen tilanteen mukaan.",
    everyoneGone: "Pöytään ei jäänyt yhtään pelaajaa.",
    forfeit: "Ottelu luovutettiin.",
    assisted: "Avustettu ottelu näkyy omissa tilastoissasi mutta ei tulostauluilla.",
    houseRules: "Kotisäännöillä pelatut ottelut eivät pääse tulostaululle.",
    rating: (name, before, after) =>
      `${name}: vahvuusluku ${format.number(before)} → **${format.number(after)}**`,
    runningScore: (names, wins) => `${names}: tänä vuonna **${wins}**`,
    pairLimit: "Ei vaikuta vahvuuslukuun: keskinäisiä otteluita lasketaan viisi päivässä.",
    record: "Pöytäkirja",
    recordContents: "Viimeisen kierroksen erittely ja kaikki siirrot tiedostona",
    recordHelp:
      "Pöytäkirjassa on jokainen sekoitus ja siirto. Sen voi tarkistaa komennolla `mokki kasino replay`.",
    rematch: "Revanssi",
    joined: "Liityit revanssiin. Se alkaa, kun pöytä on täynnä.",
  },

  onePress: {
    offer: "Vähemmän painalluksia? Jos kortilla voi nostaa vain yhdellä tavalla, se voi nostaa heti.",
    whereToAccept: "Valinta on valikossa **Lisää…**",
    turnOn: "Ota pikanosto käyttöön",
    isOn: "Pikanosto on käytössä.",
    howToUndo: "Saat sen pois komennolla `/asetukset`.",
  },

  confirm: {
    giveUp: { title: "Luovutatko tämän ottelun?", cost: "Se lasketaan tappioksi.", yes: "Kyllä, luovuta" },
    leave: {
      title: "Poistutko pöydästä?",
      cost: "Häviät ottelun. Isommassa pöydässä tietokone ottaa paikkasi.",
      yes: "Kyllä, poistu",
    },
    inProgress: "Sinulla on ottelu kesken",
    abandoning: "Sen hylkääminen lasketaan tappioksi.",
    abandon: "Hylkää ja aloita uusi",
  },

  notices: {
    stale: "Painallus koski aiempaa vuoroa, joten mitään ei pelattu. Pöytä on nyt tällainen.",
    finished: "Tämä ottelu on jo ohi, joten mikään ei muuttunut.",
    timedOut: "Aikasi loppui kolmella vuorolla peräkkäin, joten paikallasi pelaa tietokone.",
    notYourTurn: "Ei ole vielä sinun vuorosi.",
  },

  refusals: {
    notYours: "Tämä on toisen pelaajan ottelu. Aloita omasi komennolla `/kasino`.",
    notSeated: "Sinulla ei ole paikkaa tässä pöydässä. Avaa oma pöytä komennolla `/kasino`.",
    hasLeft: "Et ole enää tässä pöydässä, ja paikallasi pelaa tietokone.",
    replaced:
      "Tuo ottelu on ohi ja korvattu uudella, joten mikään ei muuttunut. Nykyisen ottelusi näyttää `/kasino`.",
    levelAndOpponent:
      "Anna joko `taso` pelataksesi tietokonetta vastaan tai `vastustaja` haastaaksesi jonkun, mutta älä molempia.",
    yourself: "Et voi haastaa itseäsi. Valitse joku muu, tai anna `taso` ja pelaa tietokonetta vastaan.",
    bot: "Bottia ei voi haastaa. Jos haluat pelata minua vastaan, anna `taso`.",
    privateChallenge:
      "Haasteen täytyy näkyä muille, joten se ei voi olla `yksityinen`. Kätesi näet aina vain sinä.",
    "side-full": "Tuossa parissa on jo kaksi pelaajaa. Liity toiseen tai pyydä jompaakumpaa siirtymään.",
    "no-sides": "Tässä pöydässä ei enää pelata pareittain. Paina Liity.",
    tooManySeated: (count) => `Mukana on jo ${count} pelaajaa, joten pöytää ei voi pienentää.`,
  },

  lobby: {
    challenge: (challenger, opponent, isLaisto) =>
      `${opponent}, **${challenger}** haastaa sinut pelaamaan ${isLaisto ? "laistoa" : "kasinoa"}!`,
    title: "Kasinopöytä",
    laistoTitle: "Laistopöytä",
    pairs: "4 pelaajaa pareittain",
    joinSide: (letter) => `Liity pariin ${letter}`,
    freeSeat: "Vapaa paikka",
    filling:
      "Ottelu alkaa, kun pöytä on täynnä. Jos aloitat aiemmin, vapaille paikoille tulevat tietokonepelaajat.",
    seats: (count) => `${count} pelaajaa`,
    turnLimit: (minutes) => `${format.count(minutes, "minuutti", "minuuttia")} vuoroa kohden`,
    noTurnLimit: "Ei aikarajaa (ei vahvuuslukua)",
    computers: (level) => `Tietokoneiden taso: ${level}`,
  },

  ...rules,
  leaderboard: {
    levelOption: { name: "taso", description: "Kasino: tietokoneen taso" },
    variantOption: { name: "muunnelma", description: "Kasino: perinteinen peli vai laisto" },
    rules: {
      wins: "Kaksinpelivoitot tietokonetta vastaan oletussäännöillä ja ilman apua.",
      streak: "Pisin voittoputki kaksinpelissä tietokonetta vastaan ilman apua, pelipaikasta riippumatta.",
      rating: (most) =>
        `Kahden ihmisen ottelut oletussäännöillä ja vuoron aikarajalla. Keskinäisiä otteluita lasketaan ${most} päivässä.`,
    },
    invitations: {
      standard: "Nappaa se komennolla `/kasino`.",
      laisto: "Nappaa se komennolla `/kasino muunnelma:laisto`.",
      friend: "Haasta kaveri komennolla `/kasino vastustaja:`.",
    },
  },
  categories: {
    easy: "Helppo kone",
    normal: "Tavallinen kone",
    hard: "Vaikea kone",
    laisto: (level) => `Laisto: ${level.toLowerCase()}`,
    friends: "Kavereiden kanssa",
  },
  settings: {
    mentions: "Vuoromuistutus",
    onePress: "Pikanosto",
    unmarked: "Piilota nostomerkit",
    help: {
      onePress: "Nostaa kasinossa heti, jos kortilla voi nostaa vain yhdellä tavalla.",
      unmarked: "Jättää merkitsemättä kortit, joilla voi nostaa.",
      mentions: "Mainitsee sinut chatissa, kun pöytä odottaa siirtoasi.",
    },
    deck: "Pakka",
    decks: { "two-colour": "Kaksivärinen", "four-colour": "Nelivärinen" },
    back: "Kortin selkä",
    backs: { lattice: "Ristikko", forest: "Metsä", lake: "Järvi", night: "Yö" },
  },

  play: "Pelaa kasinoa",
  playLaisto: "Pelaa laistoa",
  summary: "**Kasino**-korttipeli sitkeää tietokonetta vastaan tai enintään kolmen kaverin kanssa.",
};
