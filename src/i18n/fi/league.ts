import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const league: Sentences["league"] = {
  title: "Liiga",
  champions: "Mestarit",
  points: (points) => format.count(points, "piste", "pistettä"),
  rule: (solving, bonuses) =>
    `Ratkaistusta päivän kentästä saa ${solving} pistettä, ja palvelimen kolme nopeinta saavat lisäksi ${format.list(bonuses.map(String))}. Tasapisteissä voittaa useamman kentän ratkaissut, sitten yhteisajaltaan nopeampi. Taulukko sulkeutuu sunnuntain päättyessä.`,
  championsRule:
    "Viikon mestari on se, joka johtaa liigaa viikon päättyessä. Päivämäärä on viikon maanantai.",
  invitation: "Pisteitä saat komennolla `/miinaharava päivän-kenttä`.",
  serversOnly:
    "Jokaisella palvelimella on oma liigansa, joten kysy palvelimella. Täällä ratkaisemasi päivän kenttä lasketaan sielläkin.",
};
