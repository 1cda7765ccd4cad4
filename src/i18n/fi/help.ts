import type { Sentences } from "../en/index.ts";

export const help: Sentences["help"] = {
  command: { name: "ohje", description: "Näin pelataan, ja mitä Mökki tallentaa" },
  title: "Tervetuloa Mökille",
  intro: "Jokainen siirto tallentuu, joten voit pitää tauon milloin haluat.",
  next: {
    play: "`/pelaa` hiirellä tai kosketuksella",
    puzzle: "`/pulma` pikku tauolle",
    event: "`/peli-ilta` koko porukalle",
    history: "`/historia`: opi peleistäsi",
  },
  commands: "`/tulostaulu` ja `/tilastot` kertovat, miten pärjäät. `/asetukset` vaihtaa nimen ja ulkoasun.",
  topics: "Lue lisää…",
  home: "Aloita tästä",
  server: {
    title: "Liiga ja palvelimen ylläpito",
    league: "Ratkaistusta päivän kentästä saa pisteitä palvelimen viikkoliigaan: `/tulostaulu lista:Liiga`.",
    post: "Eiliset tulokset saa kanavalle joka päivä, kun ylläpitäjä antaa siellä komennon `/ylläpito` ja painaa **Julkaise täällä**.",
    moderation:
      "Valvojat näkevät palvelimen tulostaulujen alla painikkeen **Valvo**, jolla voi katsoa pelin, mitätöidä tuloksen tai piilottaa pelaajan.",
  },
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
