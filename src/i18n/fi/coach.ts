import type { Sentences } from "../en/index.ts";

const reduced = (shape: string): { name: string; rule: string } => ({
  name: `supistettu ${shape}`,
  rule: `Kun numeroista vähentää niiden varmat miinat, jäljelle jää ${shape}.`,
});

export const coach: Sentences["coach"] = {
  line: (cell) =>
    `**${cell}** on turvallinen: vierekkäisten numeroiden miinat mahtuvat vain yhdellä tavalla.`,
  pattern: (name, numbers) => `Kuvio: ${name}${numbers ? ` (${numbers})` : ""}.`,
  patterns: {
    single: {
      name: "yksi numero",
      rule: "Kun numeron kaikki miinat tiedetään, sen muut naapurit ovat turvallisia.",
    },
    "1-1": {
      name: "1-1",
      rule: "Jos ykkönen koskee toisen ykkösen kaikkia peitettyjä ruutuja, sen muut ruudut ovat turvallisia.",
    },
    "1-2": {
      name: "1-2",
      rule: "Kakkosen ainoa oma ruutu on miina, ja ykkösen omat ruudut ovat turvallisia.",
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
    chain: { name: "kuvioiden ketju", rule: "Yhden kuvion tulos avaa tien seuraavalle." },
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
};
