import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";

export const input: Pick<Sentences["minesweeper"], "subcommands" | "options" | "refusals" | "typing"> = {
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
  refusals: {
    "daily-spent": "Käytit tämän päivän yrityksesi jo ennen kuin poistit tietosi. Huomenna on uusi kenttä.",
    sealed:
      "Muut voivat vielä pelata tätä kenttää, joten sen miinat, analyysin ja tallenteen näkee vasta päivän tai kierroksen päätyttyä.",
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
      event: "Sinulla ei ole peli-illan kenttää kesken. Paina peli-illan viestistä **Pelaa**.",
    },
    "still-open":
      "Muut voivat vielä kilpailla tällä kentällä, joten sitä voi pelata uudelleen vasta päivän tai kierroksen päätyttyä.",
    "now-a-challenge":
      "Tämä kenttä on nyt haaste, joten vain sen pelaajat voivat palata siihen. Kokeile sitä painamalla haasteessa **Pelaa**.",
    "own-daily-open":
      "Sinulla on tämä sama kenttä kesken päivän kenttänä. Pelaa se ensin loppuun: `/miinaharava jatka peli:Päivän kenttä`.",
    challengeFull: (most) => `Tämän haasteen kaikki ${most} yritystä on käytetty.`,
    tooManyRepeats: {
      practice: (most) =>
        `Sinulla on ${most} harjoitusta kesken. Pelaa ensin yksi loppuun tai luovuta se: \`/miinaharava jatka peli:Harjoitus\`.`,
      challenge: (most) =>
        `Sinulla on ${most} haastetta kesken. Pelaa ensin yksi loppuun tai luovuta se: \`/miinaharava jatka peli:Haaste\`.`,
    },
    "size-and-custom": "Anna joko `koko` tai `leveys` ja `korkeus`, mutta älä molempia.",
    width: (given, most) => `Leveyden on oltava 1–${most}, ei ${given}.`,
    height: (given, most) => `Korkeuden on oltava 1–${most}, ei ${given}.`,
    mines: (given, most) => `Tälle kentälle mahtuu 1–${most} miinaa, ei ${given}.`,
    "one-cell":
      "Kentällä on oltava ainakin 2 ruutua: yksi miinalle ja yksi avattavaksi. Kumpikin sivu voi olla 1–30.",
    timeLimit: (least, most) => `Aikarajan on oltava ${least}–${most} sekuntia.`,
    "may-not-end": "Vain pelin aloittaja tai valvoja voi lopettaa sen.",
    notRacing: "Et ole mukana tässä kisassa. Avaa seuraava komennolla `/miinaharava kisa`.",
    "question-closed":
      "Kysymykseen on jo vastattu, tai sen tilalla on uudempi. Tämä painallus ei pelannut mitään.",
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
};
