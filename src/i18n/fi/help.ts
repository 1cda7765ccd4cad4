import type { Sentences } from "../en/index.ts";

export const help: Sentences["help"] = {
  command: { name: "ohje", description: "Näin pelataan, ja mitä Mökki tallentaa" },
  title: "Tervetuloa Mökille",
  intro:
    "Pääset pelaamaan yhdellä painalluksella. Jokainen siirto tallentuu, joten voit lopettaa ja palata milloin haluat.",
  commands:
    "`/tulostaulu` ja `/tilastot` kertovat, miten pärjäät. Nimimerkin, kielen ja ulkoasun voit vaihtaa komennolla `/asetukset`.",
  topics: "Lue lisää…",
  home: "Aloita tästä",
  privacy: {
    title: "Tietosi ja ongelmatilanteet",
    stored:
      "Mökki tallentaa Discord-tunnisteesi ja näyttönimesi, asetuksesi, pelisi siirtoineen, tuloksesi sekä palvelimen ja kanavan, jolla kukin peli pelattiin. Se ei lue viestejä.",
    control:
      "Komennolla `/asetukset` voit ladata tai poistaa kaikki tietosi. Maailmanlistoilla olet nimetön, ellet itse valitse näkyä.",
    kept: "Poistaminen ei anna uutta yritystä päivän kenttään eikä kumoa piilotusta tai nimimerkin estoa. Sitä varten tunnisteestasi säilytetään vain salaisella avaimella laskettu tiiviste.",
    moderators:
      "Palvelimen valvojat näkevät, kenen kukin sen tulostaulujen tulos on, ja voivat katsoa pelin.",
    reportAt: (address) => `Ilmoita ongelmista osoitteessa <${address}>.`,
    report:
      "Ilmoita ongelmista tämän palvelimen ylläpitäjille tai botin profiilissa mainitulle ylläpitäjälle.",
  },
};
