import type { Sentences } from "../en/index.ts";

export const notices: Sentences["notices"] = {
  rematchOffered: (name) => `${name} haluaa revanssin.`,
  rematchBegun: (name) => `${name} aloitti seuraavan pelin.`,
  raceBegun: (players) => `${players}, kisa on alkanut.`,
  unposted: "Mökki ei voinut julkaista peliä kanavalla. Se onnistuu, kun joku kirjoittaa siellä `/pelaa`.",
  unmentioned: (name) => `Peli odottaa pelaajaa ${name}, mutta Mökki ei voinut ilmoittaa siitä hänelle.`,
  inShort: { unposted: "Ei näy kanavalla", unmentioned: "Ilmoitus ei lähtenyt" },
  sendThemTo: (channel) => `Pyydä hänet kanavalle ${channel}.`,
  passOn: "Voit välittää tämän linkin:",
  link: "Linkki peliin",
  copy: "Kopioi",
  copied: "Kopioitu",
};
