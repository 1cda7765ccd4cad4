import type { Sentences } from "../en/index.ts";

export const page: Sentences["page"] = {
  games: "Pelit",
  chooseGame: "Mitä pelataan?",
  openGames: "Käynnissä olevat pelit",
  resume: "Jatka",
  close: "Sulje",
  previous: "Edellinen",
  next: "Seuraava",
  working: "Hetkinen…",
  you: "(sinä)",
  anonymous: "Nimetön",
  nobodyYet: "Ei vielä ketään. Ensimmäinen voitto vie kärkeen.",
  noHistory: "Päättyneet pelisi tulevat tähän, myös chatissa pelatut.",
  sharedSettings: "Samat asetukset ovat käytössä myös chatissa.",
  lessMotion: "Laitteesi pyytää vähentämään liikettä, joten tällä sivulla ei ole animaatioita.",
  connection: {
    connecting: "Yhdistetään…",
    unreachable: "Mökki ei vastaa. Yritetään uudelleen…",
    offline: "Yhteys katkesi. Yhdistetään uudelleen… Siirtosi lähetetään, kun yhteys palaa.",
    replaced: "Sinulla on liian monta sivua auki, joten tämä on tauolla.",
    useThis: "Pelaa tässä",
    usedLink: "Linkki oli jo käytetty tai vanhentunut, mutta olit yhä kirjautuneena.",
  },
  signedOut: {
    none: { title: "Tarvitset linkin", advice: "Kirjoita Discordissa `/pelaa` ja avaa Mökin antama linkki." },
    link: {
      title: "Linkki on käytetty tai vanhentunut",
      advice: "Linkki toimii kerran, kymmenen minuutin ajan. Saat uuden kirjoittamalla Discordissa `/pelaa`.",
    },
    session: {
      title: "Istuntosi on päättynyt",
      advice: "Saat uuden linkin kirjoittamalla Discordissa `/pelaa`.",
    },
    activity: {
      title: "Et ole kirjautuneena",
      advice:
        "Sulje aktiviteetti ja avaa se uudelleen, tai pyydä selaimessa avattava linkki komennolla `/pelaa`.",
    },
  },
  lobby: {
    invited: "kutsuttu",
    howToJoin: "Muut tällä kanavalla tai aktiviteetissa löytävät pelin sen etusivulta, jonka /pelaa avaa.",
    waiting: "Aulan avannut pelaaja aloittaa pelin.",
    closes: (left) => `Aula on auki vielä ${left}.`,
  },
};
