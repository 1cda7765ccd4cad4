import type { Sentences } from "../en/index.ts";

export const play: Sentences["play"] = {
  command: { name: "pelaa", description: "Pelaa live-laudalla hiirellä tai kosketuksella" },
  gameOption: { name: "peli", description: "Avattava peli" },
  playLive: { label: "Pelaa livenä", description: "Jatka hiirellä tai kosketuksella" },
  title: "Live-lauta",
  invitation: "Samat tallennetut pelit hiirellä tai kosketuksella. Voit palata chattiin milloin tahansa.",
  openInBrowser: "Avaa selaimessa",
  openInDiscord: "Avaa Discordissa",
  terms: (minutes) =>
    `Linkki kirjaa sinut sisään, joten älä jaa sitä. Se toimii kerran ja on voimassa ${minutes} minuuttia.`,
  controls: { chat: "Chat", live: "Live" },
  playedIn: { chat: "Chatissa pelatut", live: "Livenä pelatut" },
  marked: "Pelattu live-laudalla",
  off:
    "Live-lauta ei ole käytössä tässä botissa. Botin ylläpitäjä voi ottaa sen käyttöön asetuksella `PUBLIC_URL`, " +
    "ks. `docs/live-board.md`. Kaikki pelit toimivat täällä chatissa: `/ohje` auttaa alkuun.",
};
