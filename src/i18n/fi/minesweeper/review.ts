import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";

const reduced = (shape: string): { name: string; rule: string } => ({
  name: `supistettu ${shape}`,
  rule: `Kun numeroista vähentää jo ennestään tiedetyt miinat, jäljelle jää ${shape}.`,
});

export const coach: Sentences["coach"] = {
  reasons: {
    provenMines: (cells) => `Varmat miinat: ${cells}.`,
    provenSafe: (cells) => `Varmasti turvalliset: ${cells}.`,
    satisfied: (cell, number) =>
      `**${cell}** on turvallinen: ruudun ${number} numeron kaikki miinat tiedetään jo.`,
    pair: (cell, first, second, remaining) =>
      `**${cell}** on turvallinen: ruudun ${second} numero pakottaa ruudun ${first} ${remaining ? "loput" : "kaikki"} miinat niiden yhteisiin naapureihin.`,
    line: (cell, numbers, remaining) =>
      `**${cell}** on turvallinen: ruutujen ${numbers} numeroiden ${remaining ? "loput " : ""}miinat mahtuvat vain yhdellä tavalla.`,
    cases: (cell, numbers) =>
      `**${cell}** on turvallinen: mikään ruutujen ${numbers} numeroihin sopiva asettelu ei tuo siihen miinaa.`,
    count: (cell, numbers, count, remaining) =>
      `**${cell}** on turvallinen: ${count === 1 ? `ruudun ${numbers} numero tarvitsee` : `ruutujen ${numbers} numerot tarvitsevat`} kentän ${remaining ? "loput" : "kaikki"} miinat.`,
    allFound: (cell) => `**${cell}** on turvallinen: kentällä ei ole muita miinoja.`,
    countedCases: (cell) =>
      `**${cell}** on turvallinen: jos siinä olisi miina, numerot ja kentän miinamäärä eivät voisi molemmat täsmätä.`,
  },
  hints: {
    left: (count) =>
      count === 0 ? "Ei vihjeitä jäljellä." : `${format.count(count, "vihje", "vihjettä")} jäljellä.`,
    noneLeft: (most) =>
      most === 0
        ? "Peli-illassa ei saa vihjeitä."
        : `Päivän kenttään saa enintään ${most} vihjettä, ja olet käyttänyt ne kaikki.`,
    withdrawn:
      "Vihje on peruttu: nopealla ohjauksella uusi lippu voi tehdä siitä vaarallisen. Pyydä uusi vihje.",
    notPlayed:
      "Myöhempi siirto on voinut tehdä vihjeestä vaarallisen, joten mitään ei pelattu. Pyydä uusi vihje.",
  },
  pattern: (name, numbers) => `Kuvio: ${name}${numbers ? ` (${numbers})` : ""}.`,
  patterns: {
    single: {
      name: "yksi numero",
      rule: "Kun numeron kaikki miinat tiedetään, sen muut naapurit ovat turvallisia.",
    },
    "1-1": {
      name: "1-1",
      rule: "Jos ykkönen koskee kaikkia ruutuja, joissa toisen ykkösen miina voi olla, sen muut ruudut ovat turvallisia.",
    },
    "1-2": {
      name: "1-2",
      rule: "Kakkonen tarvitsee miinan ruutuun, johon ykkönen ei yllä, ja ykkösen omat ruudut ovat turvallisia.",
    },
    "1-2-1": {
      name: "1-2-1",
      rule: "Suoralla reunalla miinat ovat ykkösten kohdalla ja muut ruudut turvallisia.",
    },
    "1-2-2-1": {
      name: "1-2-2-1",
      rule: "Suoralla reunalla miinat ovat kakkosten kohdalla ja muut ruudut turvallisia.",
    },
    "reduced-1-1": reduced("1-1"),
    "reduced-1-2": reduced("1-2"),
    "reduced-1-2-1": reduced("1-2-1"),
    "reduced-1-2-2-1": reduced("1-2-2-1"),
    pair: {
      name: "kahden numeron vertailu",
      rule: "Mieti, montako miinaa niiden yhteisissä ruuduissa on oltava.",
    },
    chain: { name: "kuvioiden ketju", rule: "Viimeinen päätelmä nojaa muiden kuvioiden tuloksiin." },
    count: {
      name: "miinojen laskeminen",
      rule: "Kun kentän jokaiselle miinalle on paikka, muut ruudut ovat turvallisia.",
    },
    cases: { name: "vaihtoehtojen kokeilu", rule: "Jos ruudussa olisi miina, jokin numero ei täsmäisi." },
    "counted-cases": {
      name: "vaihtoehdot ja miinojen määrä",
      rule: "Jos ruudussa olisi miina, kentälle tulisi liikaa tai liian vähän miinoja.",
    },
  },

  guide: {
    pages: {
      basic: "Miinaharavan kuviot: 1-1 ja 1-2",
      lines: "Miinaharavan kuviot: 1-2-1 ja 1-2-2-1",
      advanced: "Miinaharavan kuviot: supistaminen ja laskeminen",
    },
    legend:
      "Rajatut numerot osoittavat merkityt ruudut turvallisiksi ja liputetut miinoiksi. Vihjeet ja analyysit käyttävät samoja nimiä.",
    lessons: {
      single: {
        title: "Yksi numero",
        body: "Ruudun A1 ykkösellä on vain yksi peitetty naapuri, joten B1 on miina. Se riittää myös ruudun B2 ykköselle, joten C1 ja C2 ovat turvallisia.",
      },
      "1-1": {
        title: "1-1",
        body: "Ruudun A2 ykkösen miina on ruudussa A1 tai B1. Ruudun B2 ykkönen koskee molempia, joten miina on niille yhteinen ja C1 ja C2 ovat turvallisia.",
      },
      "1-2": {
        title: "1-2",
        body: "Ykkönen sallii ruutuihin B1 ja C1 vain yhden miinan, joten kakkonen tarvitsee ruudun D1. Sen toinen miina on ruudussa B1 tai C1, joten A1 on turvallinen.",
      },
      "1-2-1": {
        title: "1-2-1",
        body: "Tämä on 1-2 kummastakin päästä luettuna. Miinat ovat ykkösten kohdalla, ja reunan muut ruudut ovat turvallisia.",
      },
      "1-2-2-1": {
        title: "1-2-2-1",
        body: "Kaksi 1-2-kuviota vastakkain. Miinat ovat kakkosten kohdalla, ja kummallakin puolella on kaksi turvallista ruutua.",
      },
      reduced: {
        title: "Supistetut kuviot",
        body: "Vähennä numeroista miinat, jotka jo tiedät. Numerot 2, 3 ja 2 koskevat kaikki ruudun B3 miinaa, joten ylöspäin niistä jää 1-2-1. Samoin 2-2 voi kätkeä kuvion 1-1 ja 2-3 kuvion 1-2.",
      },
      count: {
        title: "Miinojen laskeminen",
        body: "Katso loppupelissä, montako miinaa on jäljellä. Tässä niitä on yksi, ja ruudun C1 ykkönen tarvitsee sen ruutuun D1 tai D2, joten kaikki muut ruudut ovat turvallisia. Jos mikään kuvio ei sovi, kokeile vaihtoehdot: oleta miina ja katso, täsmäävätkö numerot.",
      },
    },
  },

  efficiency: (share, wins) =>
    `Tehokkuus **${format.percent(share)}** ${wins === 1 ? "viimeisimmässä voitossa" : `${wins} viimeisimmässä voitossa`}\n-# Kenttien vaatimat napautukset (3BV) jaettuna käytetyillä. Kun luku on 100 %, yhtään ei mennyt hukkaan.`,

  cause: {
    open: (mine) => `Ruudussa ${mine} oli miina.`,
    chord: (number, mine) =>
      `Ruudun ${number} numero avasi miinan ruudusta ${mine}, koska sen vieressä oli väärä lippu.`,
    wrongFlags: (flags, count, number, mine) =>
      `${count === 1 ? `Ruudun ${flags} lippu oli` : `Ruutujen ${flags} liput olivat`} väärässä paikassa, joten ruudun ${number} numero avasi miinan ruudusta ${mine}.`,
  },

  review: {
    title: "Analyysi",
    work: (solved, whole, actions) =>
      `Kentän 3BV:stä ratkesi ${format.number(solved)}/${format.number(whole)}. Käytit ${format.count(actions, "napautuksen", "napautusta")}.`,
    terms:
      "3BV kertoo, montako napautusta kenttä vaatii, jos vain avaa ruutuja eikä tuhlaa yhtään. Tehokkuus on 3BV jaettuna käyttämilläsi napautuksilla. Turhat liput laskevat sitä, ja numeroita napauttamalla voi ylittää 100 %.",
    clean: "Ei arvauksia eikä vääriä lippuja: jokaisen avatun ruudun saattoi päätellä turvalliseksi.",
    counts: {
      "needless-guess": (count) => format.count(count, "turha arvaus", "turhaa arvausta"),
      "forced-guess": (count) => format.count(count, "väistämätön arvaus", "väistämätöntä arvausta"),
      "wrong-flag": (count) => format.count(count, "väärä lippu", "väärää lippua"),
    },
    leftOut: (moves) =>
      `Peli oli liian mutkikas kokonaan analysoitavaksi, joten ennen viimeistä siirtoa on ohitettu ${format.count(moves, "siirto", "siirtoa")}.`,
    cutShort: "Peli oli liian pitkä kokonaan analysoitavaksi, joten sen viimeiset siirrot puuttuvat.",
    headline: (move, what) => `Siirto ${format.number(move)}: ${what}`,
    kinds: {
      "needless-guess": (cell) => `turha arvaus ruutuun ${cell}`,
      "forced-guess": (cell) => `väistämätön arvaus ruutuun ${cell}`,
      "wrong-flag": (cell) => `väärä lippu ruudussa ${cell}`,
    },
    risk: (cell, chance) => `Miinan todennäköisyys ruudussa ${cell} oli ${chance}.`,
    chord: (number, flags) =>
      `Sen avasi ruudun ${number} numero, vaikka liputus (${flags}) oli vasta arvaus.`,
    hit: "Siinä oli miina.",
    provenMine: (cell) => `Saattoi jo päätellä, että ruudussa ${cell} on miina.`,
    flagOnSafe: "Siinä ei voinut olla miinaa.",
    flagGuessed: (chance) => `Lippu oli arvaus: miinan todennäköisyys oli ${chance}.`,
    flagHit: (mine) => `Viereinen numero luotti siihen ja avasi miinan ruudusta ${mine}.`,
    safeMove: "Turvallinen siirto oli tarjolla.",
    noSafeMove: "Mikään ruutu ei ollut varmasti turvallinen, joten sinun oli arvattava.",
    unopened:
      "Mitään ei ollut vielä avattu. Ensimmäinen avaus on aina turvallinen, ja sen numeroista pääsee alkuun.",
    noneFound:
      "En löytänyt turvallista siirtoa, mutta tilanne oli liian mutkikas varmaan vastaukseen. Todennäköisyydet ovat arvioita.",
    estimates: "Tilanne oli liian mutkikas laskettavaksi, joten todennäköisyydet ovat arvioita.",
    best: (cell, chance) => `Paras vaihtoehto oli **${cell}**, jossa miinan todennäköisyys oli ${chance}.`,
    wasBest: "Valitsit parhaan vaihtoehdon.",
    atTheEnd: "Pelin päättyessä",
    more: (count) => `Alta löytyy vielä ${format.count(count, "huomio", "huomiota")}.`,
    hidden: "Näet piilotetun vastauksen napauttamalla sitä. Voit myös etsiä sen itse: Kokeile toisin.",
    legend: "Peitetyissä ruuduissa näkyy miinan todennäköisyys prosentteina.",
    place: (note, notes) => `${format.number(note)}/${format.number(notes)}`,
    stepThrough: "Käy läpi",
    pick: "Valitse siirto…",
    summary: "Yhteenveto",
    altText: (move) => `Kenttä ennen siirtoa ${format.number(move)}.`,
    lastAltText: "Kenttä pelin päättyessä ja miinan todennäköisyys kussakin peitetyssä ruudussa.",
  },

  tryAgain: {
    button: "Kokeile toisin",
    next: "Kokeile seuraavaa",
    task: "Minkä ruudun avaisit nyt? Kokeilu ei vaikuta tuloksiisi.",
    better: (cell) => `**${cell}** on parempi.`,
    same: (cell) => `**${cell}** on yhtä hyvä kuin pelattu siirto.`,
    worse: (cell) => `**${cell}** on huonompi.`,
    safe: "Se on varmasti turvallinen.",
    risk: (chance) => `Miinan todennäköisyys siinä on ${chance}.`,
    isBest: "Turvallisempaa ei ole.",
    notBest: "Turvallisempikin ruutu löytyy: kokeile toista tai katso vastaus.",
    answer: "Näytä vastaus",
  },

  sameBoard: {
    practise: "Harjoittele",
    challenge: "Haasta muut",
    unranked:
      "Uudelleen pelattu kenttä ei vaikuta tulostauluihin eikä putkiin. Pelaa uudelleen aloittaa sen alusta harjoituksena.",
    title: "Miinaharavahaaste",
    setBy: (name) => `Ensin pelasi **${name}**`,
    invitation:
      "Jokainen saa yhden yksityisen yrityksen samasta avauksesta. Kellosi käynnistyy, kun painat **Pelaa**.",
    play: "Pelaa",
    knewBoard: "Tunsi kentän",
    covered: "Kenttä on peitetty, koska se on nyt haaste. Sen pelaajat näkevät sen komennolla `/historia`.",
    hadTry: "Olet jo käyttänyt yrityksesi tähän haasteeseen.",
  },
};
