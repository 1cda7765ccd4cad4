import type { Sentences } from "../en/index.ts";

export const page: Sentences["page"] = {
  games: "Pelit",
  openGames: "Käynnissä olevat pelit",
  resume: "Jatka",
  close: "Sulje",
  working: "Hetkinen…",
  you: "(sinä)",
  nobodyYet: "Ei vielä ketään. Ensimmäinen voitto vie kärkeen.",
  noHistory: "Päättyneet pelisi tulevat tähän, myös chatissa pelatut.",
  sharedSettings: "Samat asetukset ovat käytössä myös chatissa.",
  sounds: {
    title: "Äänet",
    choices: { off: "Ei mitään", turn: "Oma vuoro", all: "Kaikki" },
    help: "Toisin kuin muut asetukset, tämä koskee vain tätä laitetta.",
  },
  lessMotion: "Laitteesi pyytää vähentämään liikettä, joten tällä sivulla ei ole animaatioita.",
  connection: {
    connecting: "Yhdistetään…",
    unreachable: "Mökki ei vastaa. Yritetään uudelleen…",
    noDatabase: "Mökki ei voi juuri nyt käyttää tietokantaansa. Yritetään uudelleen…",
    cannotSave:
      "Mökki ei voi juuri nyt tallentaa levylle tai tietokantaan. Siirtosi pelataan, kun tallennus taas onnistuu.",
    lostMoves: "Jokin ennen uudelleenlatausta tekemäsi jäi toteutumatta. Sivu näyttää nykyisen tilanteen.",
    offline: "Yhteys katkesi. Yhdistetään uudelleen… Siirtosi lähetetään, kun yhteys palaa.",
    replaced: "Sinulla on liian monta sivua auki, joten tämä on tauolla.",
    useThis: "Pelaa tässä",
  },
  account: {
    signedInAs: (name) => `Kirjautuneena: ${name}`,
    signOut: "Kirjaudu ulos",
    linkIsFor: (name) => `Tämä linkki on pelaajalle ${name}`,
    switchOnlyIfYou: "Vaihda vain, jos se olet sinä: kaikki pelaamasi kirjataan hänelle.",
    browserIs: (name) => `Tässä selaimessa on kirjautuneena ${name}.`,
    continueAs: (name) => `Jatka pelaajana ${name}`,
    switchTo: (name) => `Vaihda pelaajaksi ${name}`,
  },
  signedOut: {
    left: {
      title: "Olet kirjautunut ulos",
      advice: "Pelisi ovat tallessa. Pääset takaisin kirjoittamalla Discordissa `/pelaa`.",
    },
    none: { title: "Tarvitset linkin", advice: "Kirjoita Discordissa `/pelaa` ja avaa Mökin antama linkki." },
    link: {
      title: "Linkki on käytetty tai vanhentunut",
      advice: "Linkki toimii kerran, kymmenen minuutin ajan. Saat uuden kirjoittamalla Discordissa `/pelaa`.",
    },
    session: {
      title: "Istuntosi on päättynyt",
      advice: "Saat uuden linkin kirjoittamalla Discordissa `/pelaa`.",
    },
    guest: {
      title: "Et ole enää mukana tässä pelissä",
      advice: "Nimesi on poistettu. Jos haluat pelata uudelleen, pyydä kutsujaltasi linkki.",
    },
  },
  lobby: {
    invited: "kutsuttu",
    howToJoin: "Muut voivat liittyä kanavalla olevasta viestistä tai pelin etusivulta.",
    waiting: "Aulan avannut pelaaja aloittaa pelin.",
    closes: (left) => `Aula on auki vielä ${left}.`,
  },
  hint: { question: "Otatko vihjeen?", yes: "Näytä vihje" },
  step: "Siirto",
};
