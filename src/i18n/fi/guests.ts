import type { Sentences } from "../en/index.ts";

export const guests: Sentences["guests"] = {
  invite: "Kutsu vieras",
  inviteDescription: "Linkki sille, jolla ei ole Discord-tiliä",
  title: "Vieraat",
  howTo: "Lähetä tämä linkki tai anna vieraasi lukea koodi puhelimen kameralla. Tiliä ei tarvita.",
  terms: "Linkillä kuka tahansa pääsee vapaalle paikalle. Peli, jossa on vieras, ei vaikuta vahvuuslukuun.",
  qrCode: "Vieraslinkki QR-koodina",
  link: "Vieraslinkki",
  copy: "Kopioi linkki",
  copied: "Kopioitu",
  withdraw: "Peru linkki",
  newLink: "Tee uusi linkki",
  noLink: "Tänne ei nyt pääse linkillä. Jo liittyneet vieraat pitävät paikkansa.",
  remove: "Poista",
  removePlaceholder: "Poista vieras",
  removeQuestion: (name) => `Poistetaanko ${name}?`,
  removeCost: "Hän poistuu pelistä, ja hänen nimensä poistetaan.",
  keep: "Anna jäädä",
  admin: {
    whileOn: { state: "Pelaajat voivat kutsua vieraita linkillä.", label: "Estä vieraat" },
    whileOff: { state: "Vieraat on estetty.", label: "Salli vieraat" },
  },
  joining: {
    invites: (name) => `${name} kutsuu sinut pelaamaan`,
    name: "Nimesi",
    privacy:
      "Muut pelaajat näkevät nimesi, myös Discordissa. Se poistetaan viikon kuluttua siitä, kun viimeksi pelasit.",
    problems: {
      "nickname-invisible": "Kirjoita nimi, jossa on 1–32 näkyvää merkkiä yhdellä rivillä.",
      "nickname-too-long": "Nimi on liian pitkä: enintään 32 merkkiä.",
      "nickname-link": "Nimessä ei saa olla verkko-osoitetta. Kokeile ilman pisteitä.",
    },
    dead: "Tämä linkki ei enää toimi",
  },
  waiting: {
    title: "Paikkasi on valmiina",
    advice: "Muuta ei tarvitse tehdä. Pidä tämä sivu auki, niin peli alkaa tässä.",
    more: "Säännöt ja valinnat",
  },
  askForNewLink: "Jos haluat pelata, pyydä kutsujalta uusi linkki.",
  ownLanguage: "Automaattinen",
  playingAs: (name) => `Pelaat nimellä ${name}`,
  forget: "Poista nimeni",
  forgetQuestion: "Poistutko ja poistetaanko nimesi?",
  forgetCost: "Menetät paikkasi. Takaisin pääset vain linkillä, joka on vielä voimassa.",
};
