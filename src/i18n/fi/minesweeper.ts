import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

const mines = (count: number): string => format.count(count, "miina", "miinaa");

export const minesweeper: Sentences["minesweeper"] = {
  command: { name: "miinaharava", description: "Pelaa täysikokoista miinaharavaa" },
  subcommands: {
    start: { name: "aloita", description: "Aloita peli. Ilman valintoja käytetään edellisiä asetuksiasi" },
    resume: { name: "jatka", description: "Tuo keskeneräinen pelisi tänne" },
    move: { name: "siirto", description: "Pelaa kirjoittamalla, esimerkiksi: a1 b2 lippu c3" },
    hint: {
      name: "vihje",
      description: "Näytä turvallinen ruutu perusteluineen. Katkaisee yksinpelin tai päivän kentän putken",
    },
    daily: {
      name: "päivän-kenttä",
      description: "Pelaa päivän kenttä, joka on kaikille sama. Kello käynnistyy heti",
    },
    coop: { name: "yhdessä", description: "Aloita kenttä, jota kaikki kanavalla voivat pelata" },
    race: { name: "kisa", description: "Kisaa samalla kentällä 2–8 pelaajan kesken" },
  },
  options: {
    size: { name: "koko", description: "Valmis kentän koko" },
    width: { name: "leveys", description: "Oman kentän sarakkeet, 1–30" },
    height: { name: "korkeus", description: "Oman kentän rivit, 1–30" },
    mines: { name: "miinat", description: "Oman kentän miinat; oletuksena noin 15 % ruuduista" },
    board: { name: "kenttä", description: "Ratkeaako kenttä aina päättelemällä" },
    controls: {
      name: "ohjaus",
      description: "Perinteinen: napautus avaa. Nopea: napautus liputtaa ja numerot avaavat itse",
    },
    timeLimit: { name: "aikaraja", description: "Peliaika sekunteina, 10–3600" },
    flags: { name: "liput", description: "Mihin lipun saa laittaa" },
    game: { name: "peli", description: "Mikä peleistäsi; oletuksena viimeksi pelattu" },
    moves: {
      name: "siirrot",
      description: "Ruudut ja verbit (avaa, lippu, poista, raivaa, merkitse), esimerkiksi: a1 lippu c3",
    },
  },

  title: "Miinaharava",
  sizes: { tiny: "Mini", small: "Pieni", medium: "Keskikoko", large: "Suuri" },
  kinds: { "no-guess": "Arvaukseton", random: "Satunnainen" },
  controls: { classic: "Perinteinen", swift: "Nopea" },
  flagRules: { anywhere: "Liput minne vain", adjacent: "Liput vain avatun viereen" },
  modes: {
    solo: "Yksinpeli",
    daily: "Päivän kenttä",
    coop: "Yhteispeli",
    race: "Kisa",
    practice: "Harjoitus",
    challenge: "Haaste",
  },
  mines,
  moreCells: (count) => format.count(count, "muu", "muuta"),

  board: {
    flagsLeft: (count) => `${format.count(count, "lippu", "lippua")} jäljellä`,
    streak: (current, best) => `Putki ${format.number(current)} (paras ${format.number(best)})`,
    lives: (count) => format.count(count, "elämä", "elämää"),
    timeRunsOut: (when) => `Aika loppuu ${when}`,
    timeLimit: (limit) => `${limit} ensimmäisestä avauksesta`,
    assisted: "Avustettu",
    taps: {
      open: "Napautus **avaa**",
      flag: "Napautus **liputtaa**",
      mark: "Seuraava napautus lisää **kysymysmerkin**",
    },
    nextTapOpens: "Seuraava napautus **avaa**",
    window: (corners) => `Painikkeissa ${corners}`,
    firstOpen: "Aloita avaamalla mikä tahansa ruutu. Ensimmäinen on aina turvallinen.",
    chordTip: "Liput paikoillaan? Napauta numeroa.",
    teamCopy: "Tämä on oma kopiosi. Painikkeet ovat kanavan yhteisessä kentässä.",
    hintOpens: "Vihreä avaa",
    emojiTooLarge: "Kenttä on liian suuri emojiruudukoksi, joten se näytetään kuvana.",
    mayNeedGuess:
      "Tällä koolla ja miinamäärällä ei löytynyt päättelemällä ratkeavaa kenttää, joten voit joutua arvaamaan.",
    wrongFlag:
      "Kaikki liput on käytetty, mutta ainakin yksi on väärässä paikassa. Voit jatkaa, mutta peli on nyt avustettu.",
    altText: (size, open, flags, last) =>
      `Miinaharavan kenttä, ${size}: ${format.count(open, "ruutu", "ruutua")} auki, ${format.count(flags, "lippu", "lippua")} asetettu.${last ? ` Viimeisin siirto: ${last}.` : ""}`,
    altRow: (row, faces) => `Rivi ${row}: ${faces}.`,
    altFaces: { "#": "peitetty", ".": "tyhjä", F: "lippu", "?": "kysymysmerkki", X: "miina" },
    open: "Avaa",
    flag: "Lippu",
  },

  menu: {
    placeholder: "Kirjoita siirtoja, vihje, siirry…",
    type: { label: "Kirjoita siirtoja", description: "Monta kerralla, esimerkiksi: a1 b2 lippu c3" },
    hint: {
      label: "Vihje",
      description: "Pelistä tulee avustettu: putki katkeaa, eikä voitto pääse tulostaululle",
      withOthers: "Peli merkitään avustetuksi. Putki ei ole vaarassa",
    },
    mark: { label: "Kysymysmerkki", description: "Seuraava napautus jättää ruutuun muistimerkin" },
    restart: { label: "Aloita alusta", description: "Uusi kenttä samoilla asetuksilla" },
    giveUp: { label: "Luovuta", description: "Lopeta tämä peli" },
    end: { label: "Lopeta peli", description: "Vain pelin aloittajalle tai valvojalle" },
    jump: (corners) => `Siirry alueelle ${corners}`,
    easyMoves: (count) => `${format.count(count, "ruutu", "ruutua")} ratkeaa laskemalla`,
    coveredCells: (count) => format.count(count, "peitetty ruutu", "peitettyä ruutua"),
  },

  skips: {
    "already-open": (cell) => `${cell} on jo auki.`,
    flagged: (cell) => `Ruudussa ${cell} on lippu. Poista se ensin.`,
    "already-marked": (cell) => `Ruudussa ${cell} on jo kysymysmerkki.`,
    "not-flagged": (cell) => `Ruudussa ${cell} ei ole lippua.`,
    "no-flags-left": (cell) => `Ruutuun ${cell} ei riitä lippua. Poista ensin jokin toinen.`,
    "not-adjacent": (cell) =>
      `${cell} ei ole avatun ruudun vieressä, joten siihen ei saa tässä pelissä laittaa lippua.`,
    "not-a-number": (cell) => `${cell} ei ole avattu numero, joten sen ympäristöä ei voi raivata.`,
    "too-few-flags": (cell) => `Ruudun ${cell} ympärillä on liian vähän lippuja, joten naapureita ei avata.`,
    "too-many-flags": (cell) => `Ruudun ${cell} ympärillä on enemmän lippuja kuin sen numero sallii.`,
    "nothing-to-open": (cell) => `Ruudun ${cell} ympärillä ei ole enää avattavaa.`,
  },

  notices: {
    skipped: (reasons) => `Ohitettiin: ${reasons}`,
    moreSkipped: (cells) => `Lisäksi ohitettiin: ${cells}.`,
    edge: {
      left: "Painikkeet ovat jo vasemmassa reunassa.",
      up: "Painikkeet ovat jo yläreunassa.",
      down: "Painikkeet ovat jo alareunassa.",
      right: "Painikkeet ovat jo oikeassa reunassa.",
    },
    justSlid: "Painikkeet siirtyivät juuri, joten napautusta ei pelattu.",
    finished: "Tämä peli on jo ohi, joten mikään ei muuttunut.",
    unseen: "Et ollut nähnyt tätä kenttää, joten sillä ei pelattu mitään.",
    replaced: "Tätä kenttää ei ehditty avata, ja sen tilalla on nyt uusi.",
    movedOn: "Kenttä on muuttunut kysymyksen jälkeen, joten mitään ei tehty.",
    hit: (name, cell) => `${name} osui miinaan ruudussa ${cell}.`,
  },

  refusals: {
    dailySpent: "Käytit tämän päivän yrityksesi jo ennen kuin poistit tietosi. Huomenna on uusi kenttä.",
    sealed:
      "Muut voivat vielä pelata tätä päivän kenttää, joten sen miinat, analyysin ja tallenteen näkee vasta päivän vaihduttua.",
    notYours: "Tämä on toisen pelaajan peli. Aloita omasi komennolla `/miinaharava aloita`.",
    replaced:
      "Tuo peli on ohi ja korvattu uudella, joten mikään ei muuttunut. Nykyisen pelisi näyttää `/miinaharava jatka`.",
    noGame: {
      any: "Sinulla ei ole peliä kesken. Aloita komennolla `/miinaharava aloita`.",
      solo: "Sinulla ei ole yksinpeliä kesken. Aloita komennolla `/miinaharava aloita`.",
      daily: "Sinulla ei ole päivän kenttää kesken. Aloita se komennolla `/miinaharava päivän-kenttä`.",
      coop: "Tällä kanavalla ei ole yhteispeliä. Aloita komennolla `/miinaharava yhdessä`.",
      race: "Et ole mukana alkaneessa kisassa. Avaa uusi komennolla `/miinaharava kisa`.",
      practice: "Sinulla ei ole harjoitusta kesken. Aloita sellainen päättyneestä pelistä: `/historia`.",
      challenge: "Sinulla ei ole haastetta kesken. Paina haasteen viestistä **Pelaa**.",
    },
    stillOpen:
      "Muut voivat vielä kilpailla tällä kentällä, joten sitä voi pelata uudelleen vasta päivän vaihduttua.",
    ownDailyOpen:
      "Sinulla on tämä sama kenttä kesken päivän kenttänä. Pelaa se ensin loppuun: `/miinaharava jatka peli:Päivän kenttä`.",
    challengeFull: (most) => `Tämän haasteen kaikki ${most} yritystä on käytetty.`,
    tooManyRepeats: {
      practice: (most) =>
        `Sinulla on ${most} harjoitusta kesken. Pelaa ensin yksi loppuun tai luovuta se: \`/miinaharava jatka peli:Harjoitus\`.`,
      challenge: (most) =>
        `Sinulla on ${most} haastetta kesken. Pelaa ensin yksi loppuun tai luovuta se: \`/miinaharava jatka peli:Haaste\`.`,
    },
    sizeAndCustom: "Anna joko `koko` tai `leveys` ja `korkeus`, mutta älä molempia.",
    width: (given, most) => `Leveyden on oltava 1–${most}, ei ${given}.`,
    height: (given, most) => `Korkeuden on oltava 1–${most}, ei ${given}.`,
    mines: (given, most) => `Tälle kentälle mahtuu 1–${most} miinaa, ei ${given}.`,
    oneCell:
      "Kentällä on oltava ainakin 2 ruutua: yksi miinalle ja yksi avattavaksi. Kumpikin sivu voi olla 1–30.",
    timeLimit: (least, most) => `Aikarajan on oltava ${least}–${most} sekuntia.`,
    mayNotEnd: "Vain pelin aloittaja tai valvoja voi lopettaa sen.",
    notRacing: "Et ole mukana tässä kisassa. Avaa seuraava komennolla `/miinaharava kisa`.",
  },

  typing: {
    title: "Kirjoita siirtoja",
    label: "Siirrot",
    help: "Ruudut avataan, ellei edellä lue lippu (l), poista (p), raivaa (r) tai merkitse (?).",
    example: "a1 b2 lippu c3 d4",
    empty: "Tuossa ei ollut yhtään siirtoa. Kokeile esimerkiksi `a1 b2 lippu c3`.",
    "too-long": (most) => `Teksti on yli ${format.number(most)} merkkiä pitkä, joten mitään ei pelattu.`,
    "unknown-word": (word) =>
      `En ymmärrä sanaa ”${word}”, joten mitään ei pelattu. Käytä ruutuja, kuten \`b3\`, ja verbejä avaa, lippu, poista, raivaa ja merkitse.`,
    "off-the-board": (word, last) =>
      `”${word}” on kentän ulkopuolella, joten mitään ei pelattu. Viimeinen ruutu on ${last}.`,
    "verb-alone": (word) =>
      `Sanan ”${word}” perässä ei ole ruutua, joten mitään ei pelattu. Verbi tulee ennen ruutuja: \`lippu c3\`.`,
    "verb-after-cell": (word, meant) =>
      `”${word}” näyttää kuuluvan edelliseen ruutuun, joten mitään ei pelattu. Verbi tulee ennen ruutuja: \`${meant}\`.`,
    "missing-space": (word, meant) =>
      `Kohdasta ”${word}” näyttää puuttuvan välilyönti, joten mitään ei pelattu. Tarkoititko \`${meant}\`?`,
    youTyped: (words) => `Kirjoitit: ${words}`,
  },

  hint: {
    beforeStart: (cell) =>
      `**${cell}** on turvallinen, kuten ensimmäinen avaus aina. Tämä vihje on ilmainen.`,
    satisfied: (cell, number) =>
      `**${cell}** on turvallinen: ruudun ${number} numeron kaikki miinat tiedetään jo.`,
    pair: (cell, first, second) =>
      `**${cell}** on turvallinen: ruudun ${second} numero pakottaa ruudun ${first} kaikki miinat niiden yhteisiin naapureihin.`,
    count: (cell) => `**${cell}** on turvallinen: kaikki jäljellä olevat miinat tarvitaan muualla.`,
    cases: (cell, numbers) =>
      `**${cell}** on turvallinen: mikään ruutujen ${numbers} numeroihin sopiva asettelu ei tuo siihen miinaa.`,
    lifted: (cell) => `**${cell}** on turvallinen: sen lippu oli väärässä paikassa.`,
    flagsLifted: (cells, count) =>
      `Poistin ${count === 1 ? "väärän lipun ruudusta" : "väärät liput ruuduista"} ${cells}, ettei nopea ohjaus avaisi miinaa.`,
    provenMines: (cells) => `Varmat miinat: ${cells}.`,
    guess: (cell, chance) =>
      `Mikään ei ole varmaa. Turvallisin on **${cell}**, jossa miinan todennäköisyys on ${chance}.`,
    estimate: (cell, chance) =>
      `En löytänyt mitään varmaa. Turvallisimmalta näyttää **${cell}**, jossa miinan todennäköisyys on arviolta ${chance}.`,
    wrongFlag: (cell) => `Ruudun ${cell} lippu on väärässä paikassa.`,
  },

  teamLimit: {
    reached: (most) =>
      `Sinulla voi olla kesken enintään ${most} itse aloittamaasi yhteispeliä. Pelaa jokin loppuun tai lopeta se, niin voit aloittaa uuden.`,
    idlest: (when) =>
      `Hiljaisinta niistä pelattiin viimeksi ${when}. Alla oleva painike lopettaa sen kaikilta.`,
    end: "Lopeta hiljaisin peli",
    hasRoom: "Peli on päättynyt. Nyt voit aloittaa uuden komennolla `/miinaharava yhdessä`.",
  },

  confirm: {
    restart: "Aloitetaanko alusta uudella kentällä?",
    giveUp: "Luovutatko tämän pelin?",
    end: "Lopetetaanko peli kaikilta?",
    costs: "Se lasketaan tappioksi ja katkaisee putkesi.",
    yes: { restart: "Kyllä, aloita alusta", giveUp: "Kyllä, luovuta", end: "Kyllä, lopeta" },
    no: "Jatka pelaamista",
    ended: "Lopetit pelin.",
    inProgress: "Sinulla on peli kesken",
    progress: (share) => `Kentästä on raivattu ${format.percent(share)}.`,
    abandoning: "Sen hylkääminen lasketaan tappioksi ja katkaisee putkesi.",
    resume: "Jatka",
    abandon: "Hylkää ja aloita uusi",
  },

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
    serverRecords: { time: "aika (tällaisella kentällä)", score: "pisteet", streak: "putki" },
    cleared: "Raivattu",
    place: (place, racers) => `Raivattu: sijoituksesi on **${place}**/${racers}.`,
    newRecord: (records) => `Oma ennätys: ${records}!`,
    serverRecord: (records) => `Palvelimen ennätys: ${records}!`,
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
    anonymous: "Nimetön",
    credit: (cells, flags, hits) =>
      format.list([
        format.count(cells, "ruutu", "ruutua"),
        format.count(flags, "lippu", "lippua"),
        ...(hits > 0 ? [format.count(hits, "miinaosuma", "miinaosumaa")] : []),
      ]),
    moreCredits: (count) => `ja ${format.count(count, "muu pelaaja", "muuta pelaajaa")}`,
    raceGoesOn: "Sijoitukset ja koko kenttä näytetään, kun kaikki ovat lopettaneet.",
    newGame: "Uusi peli",
    review: "Analyysi",
    replay: "Tallenne",
    share: "Jaa",
    altText: (size) => `Miinaharavan kenttä pelin lopussa, ${size}.`,
    replayAltText: "Pelin tallenne animaationa.",
  },

  watching: {
    sent: (actions, screens, most) =>
      `${format.count(actions, "siirto", "siirtoa")} ${format.number(screens)} erässä. Enimmillään kerralla: ${format.number(most)}.`,
    sealed:
      "Tätä päivän kenttää voi vielä pelata, joten näet sen vasta, kun olet itse ratkaissut sen tai päivä on vaihtunut.",
  },

  held: {
    why: (odds) =>
      `**Tämä voitto on jäädytetty.** Näkyvissä olleen perusteella kaikki nämä siirrot osuvat oikein harvemmin kuin kerran ${format.number(odds)} pelissä.`,
    offBoards:
      "Se ei pääse tulostauluille. Jos kyse oli tuurista, valvoja voi palauttaa sen palvelimensa listoille.",
    doesNotCount: "Sitä ei lasketa.",
    racer: "Jäädytetty, ei sijoitusta",
  },

  daily: {
    alreadyPlayed: (when) => `Olet jo käyttänyt tämän päivän yrityksesi. Seuraava kenttä aukeaa ${when}.`,
    sealed: "Miinat, analyysi ja tallenne aukeavat, kun päivä vaihtuu. Löydät ne komennolla `/historia`.",
    playAgainHelp: "Päivän kenttää saa yrittää kerran, joten Pelaa uudelleen aloittaa yksityisen yksinpelin.",
    soloInstead: "Tämä on yksinpeli, sillä päivän kenttää saa yrittää vain kerran.",
    shared: (name, date) => `**${name}** pelasi päivän kentän ${date}`,
    cleared: (time) => `Raivattu ajassa **${time}**`,
    gotTo: (share) => `Kentästä raivattu **${format.percent(share)}**`,
    play: "Pelaa päivän kenttä",
  },

  race: {
    title: "Miinaharavakisa",
    invitation: (most) =>
      `Enintään ${most} pelaajaa saa saman kentän yksityisesti, ja nopein raivaaja voittaa.`,
    limit: (limit) => `Aikaraja ${limit}`,
    instructions: "Paina **Oma kenttä**, kun olet valmis: kellosi käynnistyy silloin.",
    joinedNext: "Seuraava kisa oli jo auki alempana kanavalla, ja liityit siihen.",
    myBoard: "Oma kenttä",
    boardMissing: "Discord ei toimittanut kenttääsi, ja kellosi käy. Paina tästä **Oma kenttä**.",
    notBegun: "ei aloittanut",
    endings: { mine: "osui miinaan", "time-out": "aika loppui", "gave-up": "luovutti" },
    winner: (name) => `Voitto: ${name}`,
  },

  setup: {
    title: "Uusi peli",
    sizePlaceholder: "Koko",
    custom: "Oma koko…",
    customHelp: "Enintään 30×30",
    ranked: "Pääsee tulostaululle",
    unranked: "Ei pääse tulostaululle",
    kinds: {
      "no-guess": "Ratkeaa aina päättelemällä",
      random: "Kuten alkuperäisessä pelissä, voit joutua arvaamaan",
    },
    controls: {
      classic: "Napautus avaa, ja numeron napautus avaa sen naapurit",
      swift: "Napautus liputtaa, ja numerot avaavat naapurinsa itse",
    },
    kindLabel: (kind) => `${kind} kenttä`,
    controlsLabel: (controls) => `${controls} ohjaus`,
    noTimeLimit: "Ei aikarajaa",
    display: (display) => `Näkymä: ${display}`,
    private: (isPrivate) => (isPrivate ? "Yksityinen" : "Julkinen"),
    playingAs: (name) => `Nimesi tulostauluilla on **${name}**.`,
    start: "Aloita",
    customTitle: "Oma koko",
    width: "Leveys, 1–30",
    height: "Korkeus, 1–30",
    mines: "Miinat",
    minesHelp: "Jos jätät tyhjäksi, miinoja tulee noin 15 % ruuduista.",
    notANumber: (words) => `”${words}” ei ole kokonaisluku.`,
    altText: (size) => `Kentän esikatselu, ${size}.`,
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

  settings: {
    follows: "Ikkuna seuraa",
    staysPrivate:
      "Edellinen miinaharavapelisi oli yksityinen, ja aloitus ilman valintoja tekee seuraavastakin sellaisen.",
  },

  help: {
    summary:
      "**Miinaharava**, jossa ei tarvitse arvata. Muiden kanssa: `/miinaharava päivän-kenttä`, `yhdessä` tai `kisa`.",
    play: "Pelaa miinaharavaa",
    window: {
      title: "Miinaharava: peliohje",
      body: "Numero kertoo, montako miinaa sitä ympäröivissä kahdeksassa ruudussa on. Voitat avaamalla kaikki turvalliset ruudut tai liputtamalla kaikki miinat.\n\nKuvassa on koko kenttä, ja painikkeet ovat siihen rajattu **ikkuna**. Ikkuna siirtyy itse, kun siinä ei ole enää helppoja siirtoja. Voit myös siirtää sitä nuolilla tai valikosta.\n\nVoit aina myös kirjoittaa: `/miinaharava siirto a1 b2 lippu c3` avaa kaksi ruutua ja liputtaa yhden.",
      alt: "Kenttä, johon on rajattu 5×5 ruudun ikkuna.",
    },
    classic: {
      title: "Miinaharava: perinteinen ohjaus",
      body: "Kun painikkeet ovat sinisiä, napautus **avaa** ruudun. Kun painat **Lippu**, ne muuttuvat punaisiksi ja napautus liputtaa, kunnes painat **Avaa**.\n\nKun numeron kaikki miinat on liputettu, sen napauttaminen avaa loput naapurit. Kuvassa ruudun B2 ykkönen avaisi merkityt ruudut.",
      alt: "Ykkönen, jonka miina on liputettu ja jonka muut naapurit on merkitty turvallisiksi.",
    },
    swift: {
      title: "Miinaharava: nopea ohjaus",
      body: "Ensimmäisen avauksen jälkeen jokainen napautus **liputtaa**, ja numero avaa naapurinsa itse, kun lippuja on tarpeeksi. Kuvassa yksi lippu ruudussa C1 on avannut koko alueen.\n\nNapautuksia tarvitaan noin puolet vähemmän, mutta väärä lippu voi viedä miinaan. **Avaa** on voimassa yhden napautuksen. Ota käyttöön komennolla `/asetukset`; sillä on omat tulostaulunsa.",
      alt: "Yksi lippu, jonka ympäriltä on auennut suuri alue.",
    },
  },
};
