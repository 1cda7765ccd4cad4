import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const admin: Sentences["admin"] = {
  command: { name: "ylläpito", description: "Valvojille: palvelimen tulostaulut, nimimerkit ja asetukset" },
  title: "Mökki tällä palvelimella",
  week: (players, games, dailies) =>
    `**Viimeiset 7 päivää:** ${format.count(players, "pelaaja", "pelaajaa")} · ${format.count(games, "peli", "peliä")} · ${format.count(dailies, "päivän kenttä", "päivän kenttää")}`,
  switches: { heading: "Asetukset", change: "Muuta asetusta…" },
  privacy: {
    isPublic: "Pelit ovat julkisia, ellei pelaaja valitse toisin.",
    isPrivate: "Pelit ovat yksityisiä, ellei pelaaja valitse toisin.",
    makePrivate: "Oletuksena yksityisiksi",
    makePublic: "Oletuksena julkisiksi",
  },
  hiding: {
    heading: "Tulostaulut",
    count: (players) =>
      players === 0
        ? "Ketään ei ole piilotettu."
        : `Piilotettuna on ${format.count(players, "pelaaja", "pelaajaa")}.`,
    explanation: "Piilotettu pelaaja voi yhä pelata ja saa sijoituksensa takaisin, jos palautat hänet.",
    hide: "Piilota pelaaja",
    unhide: "Palauta pelaaja",
    neverPlayed: "Joku, joka ei ole pelannut",
    morePlayers: (page, pages) => `Lisää piilotettuja (${page}/${pages})`,
    nowHidden: (who) => `${who} on piilotettu palvelimen tulostauluilta.`,
    nowShown: (who) => `${who} näkyy taas palvelimen tulostauluilla.`,
  },
  selfTest: {
    title: "Itsetesti",
    running: "Testataan…",
    altText: "Neljä väripalkkia",
    checks: {
      update: "Kuvallinen päivitys",
      followUp: "Jatkoviesti",
      gif: "GIF-animaatio",
      file: "Tiedosto",
      board: "40-osainen pelikenttä",
      defer: "Lykkäys ja kuvallinen muokkaus",
      form: "Lomake",
    },
    next: {
      update: "Kaksi tarkistusta on jäljellä, ja kumpikin vaatii painalluksen.",
      defer: "Viimeinen tarkistus avaa lomakkeen. Lähetä se sellaisenaan.",
    },
    goOn: "Jatka",
    field: "Jätä tyhjäksi tai kirjoita mitä vain",
    passed: (passed, all) => `Tarkistuksista onnistui ${passed}/${all}.`,
  },
  reset: {
    ask: "Nollaa tulostaulut",
    question: "Nollataanko palvelimen tulostaulut?",
    consequences:
      "Palvelimen kaikkien pelien kaikki listat tyhjennetään, eikä sitä voi perua. Pelaajien omat tilastot ja sijoitukset koko maailman listoilla säilyvät. Myös pisimmät voittoputket ja vahvuusluvut ovat pelaajien omia: ne palaavat listoille, kun pelaaja seuraavan kerran pelaa täällä pelin loppuun.",
    confirm: "Kyllä, nollaa",
    done: "Palvelimen tulostaulut ovat nyt tyhjät.",
  },
};
