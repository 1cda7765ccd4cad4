import type { Sentences } from "../en/index.ts";

export const play: Sentences["play"] = {
  command: { name: "pelaa", description: "Pelaa live-laudalla hiirellä tai kosketuksella" },
  gameOption: { name: "peli", description: "Avattava peli" },
  playLive: { label: "Pelaa livenä", description: "Jatka hiirellä tai kosketuksella" },
  title: "Live-lauta",
  invitation: "Samat tallennetut pelit hiirellä tai kosketuksella. Voit palata chattiin milloin tahansa.",
  openInBrowser: "Avaa selaimessa",
  openInDiscord: "Avaa Discordissa",
  activity: {
    unverified: "Avaa Discordissa toimii vain testaajilla, kunnes Discord on vahvistanut tämän botin.",
    notOpened: "Discord ei avannut aktiviteettia. Samat pelit toimivat selaimessa.",
    problems: {
      silent: {
        title: "Discord ei ole vastannut",
        advice:
          "Jos Discord pyytää lupaasi, anna se. Muussa tapauksessa sulje aktiviteetti ja avaa se uudelleen.",
      },
      refused: {
        title: "Discord ei kirjannut sinua sisään",
        advice:
          "Jos kieltäydyit, yritä uudelleen ja anna lupa. Muussa tapauksessa kerro botin ylläpitäjälle.",
      },
      unconfirmed: {
        title: "Kirjautumista ei voitu tarkistaa",
        advice: "Mökki ei saanut Discordilta vahvistusta. Häiriö menee usein ohi minuutissa.",
      },
      signedOut: {
        title: "Et ole kirjautuneena",
        advice: "Kirjautumisesi on päättynyt, tai Discord ei hyväksynyt sitä.",
      },
    },
    reason: (detail) => `Syy: ${detail}`,
    tryAgain: "Yritä uudelleen",
    useBrowser: "Voit pelata myös selaimessa: kirjoita chattiin `/pelaa` ja paina Avaa selaimessa.",
  },
  terms: (minutes) =>
    `Linkki kirjaa sinut sisään, joten älä jaa sitä. Se toimii kerran ja on voimassa ${minutes} minuuttia.`,
  controls: { chat: "Chat", live: "Live" },
  playedIn: { chat: "Chatissa pelatut", live: "Livenä pelatut" },
  marked: "Pelattu live-laudalla",
  off:
    "Live-lauta ei ole käytössä tässä botissa. Botin ylläpitäjä voi ottaa sen käyttöön asetuksella `PUBLIC_URL`, " +
    "ks. `docs/hosting-the-page.md`. Kaikki pelit toimivat täällä chatissa: `/ohje` auttaa alkuun.",
};
