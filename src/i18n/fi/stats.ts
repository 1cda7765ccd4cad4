import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const stats: Sentences["stats"] = {
  command: { name: "tilastot", description: "Pelit, voittoputket ja parhaat tulokset" },
  userOption: { name: "käyttäjä", description: "Kenen tilastot näytetään, jos ei omiasi" },
  title: (name) => `Tilastot: ${name}`,
  thisServerOnly: "Tällä palvelimella pelatut pelit",
  summary: ({ games, winRate, current, best }) =>
    `${format.count(games, "peli", "peliä")}, voittoja ${format.percent(winRate)}.\nVoittoputki nyt ${format.number(current)}, pisin ${format.number(best)}.`,
  headlines: { games: "Pelejä", winRate: "Voittoja", streak: "Putki nyt", bestStreak: "Pisin putki" },
  record: (wins, games) =>
    `voittoja ${format.number(wins)}/${format.number(games)} (${format.percent(wins / games)})`,
  assisted: (wins) => `Mukana ${format.count(wins, "avustettu voitto", "avustettua voittoa")}`,
  uncounted: (wins) =>
    `Mukana ${format.count(wins, "jäädytetty tai mitätöity voitto", "jäädytettyä tai mitätöityä voittoa")}`,
  streak: ({ current, best }) => `Putki ${format.number(current)}, pisin ${format.number(best)}`,
  rating: (rating) => `Vahvuusluku ${format.number(rating)}`,
  runningScore: (viewer, thisYear, allTime) =>
    `${viewer} häntä vastaan: tänä vuonna **${thisYear}**, kaikkiaan ${allTime}`,
  score: (score) => format.count(score, "piste", "pistettä"),
  plot: {
    title: (category) => `Viimeisimmät ajat: ${category}`,
    untitled: "Viimeisimmät ajat",
    choose: "Minkä ajat piirretään",
    oldest: "Vanhemmat",
    newest: "Uusin",
    empty: "Ei vielä kellotettuja voittoja",
  },
  trend: (category, { count, fastest, latest }) =>
    `${category}, ${format.count(count, "voitto", "voittoa")}: paras ${format.duration(fastest)}, uusin ${format.duration(latest)}.`,
  page: {
    link: "Tilastot ja tulostaulu",
    title: "Tilastot",
    bests: "Tuloksesi",
    time: "Aika",
    trend: (best, latest) => `Paras ${best}, uusin ${latest}`,
  },
  bot: "Boteilla ei ole tilastoja. Valitse ihminen.",
};
