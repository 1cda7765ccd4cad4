import type { Sentences } from "../en/index.ts";
import type { TaughtRules } from "../en/kasino.ts";
import { format } from "./format.ts";

const cards = (count: number): string => format.count(count, "kortti", "korttia");
/** As the object of a verb: "nosta 1 kortti" is `cards`, but "tuo 1 kortin". */
const cardsWon = (count: number): string => format.count(count, "kortin", "korttia");
const points = (count: number): string => format.count(count, "piste", "pistettä");

function howItEnds({ variant, target, endsAfter }: TaughtRules): string {
  if (target === "one-round")
    return `Ottelun voittaa se, jolla on yhden kierroksen jälkeen ${variant === "laisto" ? "vähiten" : "eniten"} pisteitä. Tasatilanteessa pelataan uusi kierros.`;
  const when = endsAfter === "deal" ? "jaon" : "kierroksen";
  return variant === "laisto"
    ? `Kun jollakulla on ${when} päättyessä vähintään ${target} pistettä, ottelun voittaa se, jolla on **vähiten**. Jos pienin pistemäärä on usealla, peli jatkuu.`
    : `Ottelun voittaa se, joka johtaa ${when} päättyessä ja on saanut vähintään ${target} pistettä.`;
}

export const kasino: Sentences["kasino"] = {
  command: {
    name: "kasino",
    description: "Pelaa kasinoa, suomalaista korttipeliä. Sillä ei ole mitään tekemistä uhkapelin kanssa",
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
  computer: "Tietokone",
  seatLabel: (seat) => `P${seat}`,
  standIn: (name) => `Tietokone (pelaajan ${name} tilalla)`,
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
    onlyComputers: "Tietokoneet",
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
    assisted: "Avustettu",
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
    safestTrail: (threats, unseen) =>
      `se antaa vähiten tilaisuuksia, sillä näkemättömistä korteista ${threats}/${unseen} voisi nostaa jotakin.`,
    keeps: (kept, cardCount) =>
      `näin ${kept} ${cardCount === 1 ? "säästyy" : "säästyvät"} myöhemmäksi tähän jakoon.`,
    lastCard: "se on viimeinen korttisi, eikä nostamisesta olisi enempää hyötyä.",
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
    cards: (count) => `Kortit (${count})`,
    mostCards: (count) => `Korttivoitto (${count})`,
    spades: (count) => `Padat (${count})`,
    mostSpades: (count) => `Patavoitto (${count})`,
    leftovers: (who, taken) => `Viimeinen nosto: ${who}. Samaan pinoon menivät loput pöydästä: ${taken}.`,
    incomplete: "Ottelu päättyi kesken kierroksen, joten kortti- ja patavoittoa ei jaeta.",
    carried: (count) => `Tasatuloksen vuoksi seuraavalle kierrokselle siirtyy ${points(count)}.`,
    nextRound: "Seuraava kierros",
  },

  result: {
    winner: (name) => `Voitto: ${name}`,
    wonBy: (name) => `Ottelun voitto: **${name}**.`,
    timedOut: "Aika loppui kolmella vuorolla peräkkäin, joten ottelu päättyi.",
    everyoneGone: "Pöytään ei jäänyt yhtään pelaajaa.",
    forfeit: "Ottelu luovutettiin.",
    streak: (current, best) => `Putki ${format.number(current)} (paras ${format.number(best)})`,
    assisted: "Avustettu ottelu näkyy omissa tilastoissasi mutta ei tulostauluilla.",
    houseRules: "Kotisäännöillä pelatut ottelut eivät pääse tulostaululle.",
    rating: (name, before, after) =>
      `${name}: vahvuusluku ${format.number(before)} → **${format.number(after)}**`,
    runningScore: (names, wins) => `${names}: tänä vuonna **${wins}**`,
    pairLimit: "Ei vaikuta vahvuuslukuun: keskinäisiä otteluita lasketaan viisi päivässä.",
    record: "Pöytäkirja",
    recordHelp:
      "Pöytäkirjassa on jokainen sekoitus ja siirto. Sen voi tarkistaa komennolla `mokki kasino replay`.",
    rematch: "Revanssi",
    joined: "Liityit revanssiin. Se alkaa, kun pöytä on täynnä.",
  },

  confirm: {
    giveUp: "Luovutatko tämän ottelun?",
    giveUpCost: "Se lasketaan tappioksi.",
    leave: "Poistutko pöydästä?",
    leaveCost: "Häviät ottelun. Isommassa pöydässä tietokone ottaa paikkasi.",
    yesGiveUp: "Kyllä, luovuta",
    yesLeave: "Kyllä, poistu",
    no: "Jatka pelaamista",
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
    withdraw: "Peru haaste",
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

  houseRules: {
    intro:
      "Nämä koskevat otteluita ja pöytiä, jotka aloitat tästä lähtien. Vain oletussäännöillä pääsee tulostaululle.",
    areDefault: "Pelaat oletussäännöillä.",
    reset: "Palauta oletukset",
    isDefault: "Oletus",
    choices: {
      target: {
        "16": "Pelataan 16 pisteeseen",
        "11": "Pelataan 11 pisteeseen",
        "21": "Pelataan 21 pisteeseen",
        "one-round": "Pelataan yksi kierros",
      },
      endsAfter: { deal: "Voi päättyä joka jaon jälkeen", round: "Päättyy vain kierroksen lopussa" },
      sweeps: { "until-ten": "Mökit loppuvat 10 pisteeseen", always: "Mökit eivät lopu", none: "Ei mökkejä" },
      sweepCancels: { yes: "Mökki kumoaa vastustajan mökin", no: "Mökit eivät kumoa toisiaan" },
      lastDealSweeps: { no: "Ei mökkejä viimeisessä jaossa", yes: "Mökit myös viimeisessä jaossa" },
      tiedMajority: {
        nothing: "Tasatuloksesta ei saa pisteitä",
        "carries-over": "Tasatuloksen pisteet siirtyvät",
        shared: "Kaksi tasoihin päätynyttä jakaa 2 pistettä",
      },
      twoPointMajority: { spades: "Korttivoitto 1, patavoitto 2", cards: "Korttivoitto 2, patavoitto 1" },
    },
  },

  lessons: {
    laisto: {
      title: "Laisto: pisteet ovat pahasta",
      body: "Pisteet lasketaan kuten kasinossa, mutta **vähiten saanut voittaa**. Saat pelata minkä kortin tahansa, mutta jos sillä voi nostaa, **on pakko nostaa**, eikä pöytään saa jäädä yhtään siihen sopivaa ryhmää. Tämä seiska nostaa kaikki viisi korttia. Jos ryhmät menevät päällekkäin, saat valita.",
      alt: "Seiskalla on nostettava seiska, kolmonen ja nelonen sekä kakkonen ja vitonen.",
    },
    pairs: {
      title: "Paripeli",
      body: "Parit istuvat vastakkain, joten vuoro siirtyy aina toiselle parille. Parilla on yhteinen pino, yhteiset mökit ja yhteiset pisteet, mutta toisen kättä ei saa nähdä. Pöytään jättämääsi korttiin pääsee ensin vastustaja ja vasta sitten parisi.",
      alt: "Kummassakin parissa, A:ssa ja B:ssä, kaksi kättä nostaa samaan pinoon.",
    },
    turn: {
      title: "Vuorolla pelataan yksi kortti",
      body: ({ variant }) =>
        `Kädessäsi on neljä korttia ja pöydässä neljä. Vuorollasi pelaat yhden: joko **nostat** sillä kortteja tai **jätät sen pöytään**. ${variant === "laisto" ? "Pöytään saa jättää vain kortin, jolla ei voi nostaa." : "Pöytään saa jättää aina."} Kun kädet ovat tyhjät, jaetaan neljä uutta, kunnes pakka loppuu.`,
      alt: "Patavitonen jätetään kädestä pöytään.",
    },
    capture: {
      title: "Nostaminen on yhteenlaskua",
      body: "Korttisi nostaa pöydästä kortit, joiden summa on sen arvo. Pöydässä ässä on 1, jätkä 11, rouva 12 ja kuningas 13. Maalla ei ole väliä. Korttisi ja sen nostamat kortit menevät pinoosi.",
      alt: "Kasi nostaa kasin. Ysi nostaa vitosen ja nelosen.",
    },
    groups: {
      title: "Monta ryhmää kerralla",
      body: ({ variant }) =>
        `Yksi kortti voi nostaa monta ryhmää, kunhan jokaisen summa on sen arvo. Tämä kuningas nostaa kerralla sekä toisen kuninkaan että ryhmän 7 + 6. ${variant === "laisto" ? "Laistossa sen on nostettava molemmat." : "Sillä saisi nostaa myös vain toisen niistä."}`,
      alt: "Kuningas nostaa kuninkaan sekä seiskan ja kutosen.",
    },
    special: {
      title: "Kolme erikoisarvoa",
      body: ({ variant }) =>
        `**Kädessä** ässä on aina 14, *pieni kasino* (2♠) 15 ja *iso kasino* (10♦) 16. **Pöydässä** ne ovat tavalliset 1, 2 ja 10. Juuri näistä korteista saa pisteitä, joten ${variant === "laisto" ? "jätä ne pöytään silloin, kun niillä ei voi nostaa" : "jätä niitä pöytään harkiten"}.`,
      alt: "Kädessä ässä on 14, patakakkonen 15 ja ruutukymppi 16. Ässä nostaa ysin ja vitosen.",
    },
    sweep: {
      title: "Mökki",
      body: (rules) =>
        [
          "Kun nostat pöydän tyhjäksi, saat *mökin*, joka on pisteen arvoinen.",
          rules.sweepCancels === "yes" &&
            "Jos jokaisella vastustajalla on mökki tältä kierrokselta, et saa omaa vaan kumoat heiltä kultakin yhden.",
          rules.lastDealSweeps === "no" && "Viimeisessä jaossa ei saa mökkejä.",
          rules.sweeps === "until-ten" &&
            "Mökit loppuvat, kun jollakulla on 10 pistettä ilman tämän kierroksen mökkejä.",
        ]
          .filter(Boolean)
          .join(" "),
      alt: "Rouva nostaa pöydän viimeiset kortit, kasin ja nelosen, ja tuo mökin.",
    },
    scoring: {
      title: "Pisteet",
      body: (rules) =>
        [
          "Isosta kasinosta (10♦) saa 2 pistettä, pienestä kasinosta (2♠) ja jokaisesta ässästä yhden. Kun pakka on pelattu, viimeksi nostanut saa pöydän kortit.",
          rules.twoPointMajority === "spades"
            ? "*Patavoitosta* (eniten patoja) saa 2 pistettä ja *korttivoitosta* (eniten kortteja) yhden."
            : "*Korttivoitosta* (eniten kortteja) saa 2 pistettä ja *patavoitosta* (eniten patoja) yhden.",
          {
            nothing: "Tasatuloksesta ei saa pisteitä.",
            "carries-over": "Tasatuloksen pisteet siirtyvät seuraavalle kierrokselle.",
            shared:
              "Jos 2 pisteen voitosta on tasoissa täsmälleen kaksi, kumpikin saa pisteen. Muut tasatulokset eivät tuo pisteitä.",
          }[rules.tiedMajority],
          howItEnds(rules),
        ]
          .filter(Boolean)
          .join(" "),
      alt: "Mistä pisteitä saa: iso kasino, pieni kasino, ässät, patavoitto ja korttivoitto.",
    },
  },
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
    deck: "Pakka",
    decks: { "two-colour": "Kaksivärinen", "four-colour": "Nelivärinen" },
    back: "Kortin selkä",
    backs: { lattice: "Ristikko", forest: "Metsä", lake: "Järvi", night: "Yö" },
  },

  previous: "Edellinen",
  next: "Seuraava",
  play: "Pelaa kasinoa",
  playLaisto: "Pelaa laistoa",
  summary: "**Kasino**-korttipeli sitkeää tietokonetta vastaan tai enintään kolmen kaverin kanssa.",
};
