import type { Sentences } from "../../en/index.ts";
import { format } from "../format.ts";

export const minesweeperPuzzles: Sentences["minesweeperPuzzles"] = {
  question: (mines) =>
    `**Napauta ruutua, joka on varmasti turvallinen.** Tässä on koko kenttä, ja siinä on **${format.count(mines, "miina", "miinaa")}**. Onnekas arvaus ei kelpaa.`,
  mine: (cell) => `Valitsit ruudun **${cell}**, jossa on pakko olla miina.`,
  guess: (cell, chance) =>
    `Valitsit ruudun **${cell}**, mutta se on arvaus: miinan todennäköisyys on ${chance}.`,
  alsoSafe: (cells) => `Turvallisia myös: ${cells}.`,
  altText: (rows) => `Miinaharavan asema rivi kerrallaan, # on avaamaton ruutu: ${rows}`,
};
