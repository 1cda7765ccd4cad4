import type { Sentences } from "../en/index.ts";

export const invitations: Sentences["invitations"] = {
  challengeCommand: "Haasta pelaamaan kasinoa",
  list: {
    joinable: "Voit liittyä:",
    waiting: "Odottavat pelaajia:",
    challengesYou: (name) => `${name} haastaa sinut`,
    forYou: "Sinut on haastettu",
    youChallenged: (name) => `Haasteesi pelaajalle ${name}`,
    seated: (names, taken, seats) => `${names} (${taken}/${seats})`,
    pickToJoin: "Liity pöytään…",
    pickToLeave: "Poistu, peru haaste tai kieltäydy…",
  },
  away: {
    waitingFor: (names) => `Pöydästä puuttuu vielä ${names}. Käsikortit näytetään, kun kaikki ovat paikalla.`,
    waitingForYou: "Pöytä odottaa sinua. Ilmoittaudu paikalle painamalla **Päivitä**.",
    atOtherTimes: "Jos haluatte pelata eri aikoihin, peru ottelu ja aloita uusi ilman aikarajaa.",
    mention: (players) =>
      `${players}: kasinopöytä odottaa. Paina **Oma käsi**. Kello käynnistyy vasta, kun kaikki ovat paikalla.`,
    welcome: "Pöytä on odottanut sinua",
    welcomeText: "Kello käynnistyy vasta, kun kaikki ovat paikalla.",
    back: "Olen paikalla",
  },
  activity: {
    invite: "Kutsu pelaajia",
    share: "Jaa linkki",
    message: (title) => `${title}: tule pelaamaan kanssani!`,
    copied: "Linkki on kopioitu. Se avaa tämän aulan millä tahansa tämän palvelimen kanavalla.",
    cannotInvite:
      "Discord ei avannut kutsuja. Sinulta voi puuttua oikeus luoda kutsuja, joten jaa sen sijaan linkki.",
    cannotShare: "Discord ei pystynyt jakamaan linkkiä. Discordisi voi olla päivityksen tarpeessa.",
  },
  callOff: {
    label: "Peru ottelu",
    title: "Perutaanko ottelu?",
    cost: "Kaikki eivät ole paikalla, joten ottelu päättyy ilman tulosta eikä kukaan häviä.",
    yes: "Kyllä, peru ottelu",
  },
};
