import type { Sentences } from "../en/index.ts";

export const settings: Sentences["settings"] = {
  command: { name: "asetukset", description: "Nimimerkki, kieli, ulkoasu, ohjaus ja omat tiedot" },
  title: "Asetukset",
  sections: { looks: "Ulkoasu", play: "Pelaaminen", profile: "Profiili" },
  nextGame: "Ohjaus vaihtuu seuraavasta pelistä alkaen.",
  previewAltText: "Pelien esikatselu valitulla ulkoasulla.",
  line: (name, value) => `${name}: ${value}`,
  language: "Kieli",
  languages: { discord: "Sama kuin Discordissa", en: "English", fi: "Suomi" },
  display: "Näkymä",
  theme: "Teema",
  themes: {
    dark: "Tumma",
    light: "Vaalea",
    classic: "Klassinen",
    "high-contrast": "Suuri kontrasti",
    custom: "Omat värit",
  },
  themeHelp: { "high-contrast": "Sopii myös värisokeille" },
  private: "Yksityiset pelit",
  privateHelp: "Näyttää yksinpelit, tilastot ja tulostaulun vain sinulle.",
  animations: "Animaatiot",
  global: "Nimi julkinen",
  nickname: {
    button: "Nimimerkki",
    label: "Nimesi tulostauluilla",
    help: (most) => `1–${most} merkkiä. Jos jätät tyhjäksi, käytetään Discord-nimeäsi.`,
    notShown: "Nimimerkkisi ei näy täällä: se on poistettu käytöstä tällä palvelimella, tai siinä on linkki.",
    shown: (name, globally) =>
      `Nimesi tulostauluilla on **${name}**${globally ? "." : ", ja maailmanlistoilla olet nimetön."}`,
  },
  colours: {
    button: "Omat värit",
    names: { covered: "Peitetyt ruudut", open: "Avatut ruudut", background: "Tausta", accent: "Korostukset" },
    help: "Heksalukuna, esimerkiksi #f80 tai FF8800.",
    notHex: (name, typed) =>
      `${name}: ”${typed}” ei ole heksaväri. Käytä kolmea tai kuutta merkkiä väliltä 0–9 ja a–f, esimerkiksi \`#f80\`. Tämä väri jäi ennalleen.`,
  },
  signOut: {
    button: "Kirjaudu ulos kaikkialta",
    done: "✅ Olet kirjautunut ulos kaikista selaimista ja aktiviteeteista, eivätkä linkkisi enää toimi. Uuden saat komennolla `/pelaa`.",
  },
  data: {
    download: "Lataa tietoni",
    delete: "Poista tietoni",
    downloaded: "Tässä on kaikki, mitä Mökki on sinusta tallentanut.",
    part: (part) => `Tietojesi osa ${part}. Jokaisen osan voi lukea erikseen.`,
    moreFollow: "Seuraava on tulossa.",
    pressForMore: "Osia on vielä lisää: paina **Seuraavat osat**.",
    lastPart: "Tämä on viimeinen.",
    nextParts: "Seuraavat osat",
    question: "Poistetaanko kaikki tietosi?",
    consequences:
      "Asetuksesi, tallennetut pelisi, tuloksesi, putkesi ja sijasi kaikilla tulostauluilla katoavat lopullisesti. Luovutat muiden kanssa kesken olevat ottelut; heidän tuloksensa säilyvät.",
    kept: "Tunnisteestasi jää vain salaisella avaimella laskettu tiiviste, ja sekin vain tarvittaessa: päivän loppuun, jos olet pelannut tämän päivän kentän, ja niin pitkäksi aikaa kuin olet jossain piilotettuna tai nimimerkkisi on poissa käytöstä.",
    yes: "Kyllä, poista kaikki",
    no: "Säilytä tietoni",
    deleted: "Tietosi on poistettu. Jos pelaat uudelleen, aloitat uutena pelaajana.",
  },
};
