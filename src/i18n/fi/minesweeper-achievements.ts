import type { Sentences } from "../en/index.ts";

export const minesweeperAchievements: Sentences["minesweeperAchievements"] = {
  medium: { title: "Avomaasto", goal: "Selvitä keskikokoinen kenttä." },
  large: { title: "Koko aava", goal: "Selvitä suuri kenttä." },
  "small-no-flags": { title: "Paljain käsin", goal: "Selvitä pieni kenttä asettamatta yhtään lippua." },
  "large-no-flags": { title: "Kaikki päässä", goal: "Selvitä suuri kenttä asettamatta yhtään lippua." },
  efficient: {
    title: "Ei turhia siirtoja",
    goal: "Selvitä keskikokoinen tai suuri kenttä vähintään 100 %:n tehokkuudella perinteisellä ohjauksella.",
  },
  quick: {
    title: "Ripeää työtä",
    goal: "Selvitä keskikokoinen kenttä alle kolmessa minuutissa niin, että aika kelpaa tulostaululle.",
  },
  random: {
    title: "Teräshermot",
    goal: "Selvitä keskikokoinen tai suuri satunnainen kenttä, jolla voi joutua arvaamaan.",
  },
  streak: {
    title: "Kymmenen putkeen",
    goal: "Voita kymmenen peliä peräkkäin samalla koolla, vähintään pienellä.",
  },
  "daily-week": { title: "Viikko putkeen", goal: "Ratkaise päivän kenttä 7 päivänä peräkkäin." },
  "daily-month": { title: "Kuukausi putkeen", goal: "Ratkaise päivän kenttä 30 päivänä peräkkäin." },
  race: {
    title: "Ensimmäisenä maalissa",
    goal: "Voita pienellä, keskikokoisella tai suurella kentällä kisa, jossa joku muukin pelasi.",
  },
  team: {
    title: "Ei naarmuakaan",
    goal: "Selvitä keskikokoinen tai suuri kenttä yhdessä muiden kanssa menettämättä yhtään elämää.",
  },
};
