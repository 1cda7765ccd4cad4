import type { Sentences } from "../en/index.ts";

export const watching: Sentences["watching"] = {
  playingNow: "Täällä pelataan nyt",
  watch: "Katso",
  count: (people) => (people === 1 ? "1 katsoja" : `${people} katsojaa`),
  youWatch: "Seuraat peliä",
  covered: "Tämä kenttä on nyt haaste, joten sen miinat on piilotettu.",
  gone: "Tämä peli ei ole enää nähtävissä.",
  endings: { won: "Kenttä raivattiin.", lost: "Kenttä jäi raivaamatta." },
};
