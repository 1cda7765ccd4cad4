import type { Sentences } from "../../en/index.ts";

export const minesweeperAchievements: Sentences["minesweeperAchievements"] = {
  medium: { title: "Avomaasto", goal: "Raivaa keskikokoinen kenttä." },
  large: { title: "Koko aava", goal: "Raivaa suuri kenttä." },
  "small-no-flags": { title: "Paljain käsin", goal: "Raivaa pieni kenttä asettamatta yhtään lippua." },
  "large-no-flags": { title: "Muistin varassa", goal: "Raivaa suuri kenttä asettamatta yhtään lippua." },
  efficient: {
    title: "Ei turhia siirtoja",
    goal: "Raivaa keskikokoinen tai suuri kenttä vähintään 100 %:n tehokkuudella perinteisellä ohjauksella.",
  },
  quick: {
    title: "Ripeää työtä",
    goal: "Raivaa keskikokoinen kenttä alle kolmessa minuutissa niin, että aika kelpaa tulostaululle.",
  },
  random: {
    title: "Teräshermot",
    goal: "Raivaa keskikokoinen tai suuri satunnainen kenttä, jolla voi joutua arvaamaan.",
  },
  streak: {
    title: "Kymmenen putkeen",
    goal: "Voita kymmenen peliä peräkkäin samankokoisella, vähintään pienellä kentällä.",
  },
  "daily-week": { title: "Viikko putkeen", goal: "Ratkaise päivän kenttä 7 päivänä peräkkäin." },
  "daily-month": { title: "Kuukausi putkeen", goal: "Ratkaise päivän kenttä 30 päivänä peräkkäin." },
  race: {
    title: "Ensimmäisenä maalissa",
    goal: "Voita pienellä, keskikokoisella tai suurella kentällä kisa, jossa joku muukin pelasi.",
  },
  team: {
    title: "Ei naarmuakaan",
    goal: "Raivaa keskikokoinen tai suuri kenttä yhdessä muiden kanssa menettämättä yhtään elämää.",
  },
};
