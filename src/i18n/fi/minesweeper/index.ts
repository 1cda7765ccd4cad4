import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";
import { input } from "./input.ts";
import { results } from "./results.ts";

const mines = (count: number): string => format.count(count, "miina", "miinaa");

export const minesweeper: Sentences["minesweeper"] = {
  command: { name: "miinaharava", description: "Pelaa täysikokoista miinaharavaa" },

  ...input,
  ...results,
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
    event: "Peli-ilta",
  },
  mines,
  moreCells: (count) => format.count(count, "muu", "muuta"),

  board: {
    flagsLeft: (count) => `${format.count(count, "lippu", "lippua")} jäljellä`,
    lives: (count) => format.count(count, "elämä", "elämää"),
    timeRunsOut: (when) => `Aika loppuu ${when}`,
    timeLimit: (limit) => `${limit} ensimmäisestä avauksesta`,
    taps: {
      open: "Napautus **avaa**",
      flag: "Napautus **liputtaa**",
      mark: "Seuraava napautus lisää **kysymysmerkin**",
    },
    firstTap: "Avaa **mikä vain**",
    playLive: "`/pelaa`",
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
    placeholderWithoutHint: "Kirjoita siirtoja, siirry…",
    type: { label: "Kirjoita siirtoja", description: "Monta kerralla, esimerkiksi: a1 b2 lippu c3" },
    hint: {
      label: "Vihje",
      description: "Pelistä tulee avustettu: putki katkeaa, eikä voitto pääse tulostaululle",
      withOthers: "Peli merkitään avustetuksi. Putki ei ole vaarassa",
    },
    mark: { label: "Kysymysmerkki", description: "Seuraava napautus jättää ruutuun muistimerkin" },
    restart: { label: "Aloita alusta" },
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

  hint: {
    beforeStart: (cell) =>
      `**${cell}** on turvallinen, kuten ensimmäinen avaus aina. Tämä vihje on ilmainen.`,
    lifted: (cell) => `**${cell}** on turvallinen: sen lippu oli väärässä paikassa.`,
    flagsLifted: (cells, count) =>
      `Poistin ${count === 1 ? "väärän lipun ruudusta" : "väärät liput ruuduista"} ${cells}, ettei nopea ohjaus avaisi miinaa.`,
    guess: (cell, chance) =>
      `Mikään ruutu ei ole varmasti turvallinen. Turvallisin on **${cell}**, jossa miinan todennäköisyys on ${chance}.`,
    estimate: (cell, chance) =>
      `En löytänyt varmasti turvallista ruutua. Turvallisimmalta näyttää **${cell}**, jossa miinan todennäköisyys on arviolta ${chance}.`,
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

  whichBoard: {
    title: "Mikä kenttä?",
    lastBoardGone: "Edellinen pelisi on päättynyt, tai sitä ei voi pelata täällä.",
    move: "Mitään ei vielä pelattu. Valitse kenttä, jolla siirtosi pelataan.",
    hint: "Vihjettä ei vielä annettu. Valitse kenttä, jolle haluat vihjeen.",
    cleared: (share) => `${format.percent(share)} raivattu`,
  },
  confirm: {
    restart: "Aloitetaanko alusta?",
    giveUp: "Luovutatko tämän pelin?",
    end: "Lopetetaanko peli kaikilta?",
    costs: "Se lasketaan tappioksi ja katkaisee putkesi.",
    yes: { restart: "Kyllä, aloita alusta", giveUp: "Kyllä, luovuta", end: "Kyllä, lopeta" },
    ended: "Lopetit pelin.",
    inProgress: "Sinulla on peli kesken",
    progress: (share) => `Kentästä on raivattu ${format.percent(share)}.`,
    abandoning: "Sen hylkääminen lasketaan tappioksi ja katkaisee putkesi.",
    resume: "Jatka",
    abandon: "Hylkää ja aloita uusi",
  },

  daily: {
    alreadyPlayed: (when) => `Olet jo käyttänyt tämän päivän yrityksesi. Seuraava kenttä aukeaa ${when}.`,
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
    joinedNext: "Liityit seuraavaan kisaan. Saat tiedon, kun se alkaa.",
    myBoard: "Oma kenttä",
    boardMissing: "Discord ei toimittanut kenttääsi, ja kellosi käy. Paina tästä **Oma kenttä**.",
    notBegun: "ei aloittanut",
    endings: { mine: "osui miinaan", "time-out": "aika loppui", "gave-up": "luovutti" },
  },

  setup: {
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
    customTitle: "Oma koko",
    width: "Leveys, 1–30",
    height: "Korkeus, 1–30",
    mines: "Miinat",
    minesHelp: "Jos jätät tyhjäksi, miinoja tulee noin 15 % ruuduista.",
    notANumber: (words) => `”${words}” ei ole kokonaisluku.`,
    altText: (size) => `Kentän esikatselu, ${size}.`,
  },

  settings: {
    follows: "Ikkuna seuraa",
    followsHelp: "Siirtää miinaharavan painikkeet helppojen ruutujen luo.",
    staysPrivate:
      "Edellinen miinaharavapelisi oli yksityinen, ja aloitus ilman valintoja tekee seuraavastakin sellaisen.",
  },

  help: {
    summary:
      "**Miinaharava**, jossa ei tarvitse arvata. Muiden kanssa: `/miinaharava päivän-kenttä`, `/miinaharava yhdessä` tai `/miinaharava kisa`.",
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
