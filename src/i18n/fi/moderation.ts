import type { Sentences } from "../en/index.ts";

export const moderation: Sentences["moderation"] = {
  home: {
    heading: "Valvonta",
    explanation:
      "Kun haluat katsoa pelin tai mitätöidä tuloksen, paina palvelimen tulostaulun alta **Valvo**.",
    player: "Katso pelaajan tiedot",
    nicknamesAreOff: "Nimimerkit ovat poissa käytöstä: kaikki näkyvät Discord-nimellään.",
    nicknamesAreOn: "Pelaajat saavat käyttää nimimerkkiä.",
    nicknamesOff: "Estä nimimerkit",
    nicknamesOn: "Salli nimimerkit",
  },
  rows: {
    button: "Valvo",
    explanation:
      "Valitse rivi, niin näet, kenen se on, ja voit katsoa pelin, mitätöidä tuloksen tai piilottaa pelaajan.",
    choose: "Valitse rivi",
  },
  player: {
    account: (who, id) => `Tili: ${who} · \`${id}\``,
    nickname: (name) => `Nimimerkki: ${name}`,
    nicknameOff: (name) => `Nimimerkki: ${name} (estetty täällä)`,
    hidden: "Piilotettu palvelimen tulostauluilta.",
    watch: "Katso peli",
    results: "Pelaajan viimeisimmät tulokset",
    actions: {
      hide: "Piilota pelaaja",
      unhide: "Palauta pelaaja",
      "nickname-off": "Estä nimimerkki",
      "nickname-on": "Salli nimimerkki",
      strike: "Mitätöi tulos",
      restore: "Palauta tulos",
    },
    done: {
      hide: "Pelaaja ei näy palvelimen tulostauluilla, eikä hänen nimimerkkiään näytetä täällä.",
      unhide: "Pelaaja sai sijoituksensa takaisin.",
      "nickname-off": "Pelaaja näkyy tällä palvelimella Discord-nimellään.",
      "nickname-on": "Nimimerkki on taas sallittu.",
      strike: "Tulos on mitätöity. Tilalle nousee pelaajan seuraavaksi paras.",
      restore: "Tulos on palautettu.",
    },
  },
  result: {
    won: "Voitto",
    lost: "Tappio",
    statuses: {
      counts: "Voimassa",
      restored: "Palautettu",
      struck: "Mitätöity",
      held: "Jäädytetty",
      unranked: "Ei listoilla",
    },
    meanings: {
      counts: "Mitätöinti koskee vain tämän palvelimen tulostauluja, ja sen voi perua.",
      restored: "Tulos oli jäädytetty, mutta valvoja palautti sen tämän palvelimen listoille.",
      struck: "Tulosta ei lasketa millekään tämän palvelimen tulostaululle.",
      held: "Siirroista näkyy, että pelaaja tiesi miinojen paikat tai toisti toisen tilin yrityksen, joten tulos ei ole tulostauluilla.",
      unranked: "Tulos ei ole millään tulostaululla.",
    },
  },
  setAside: {
    title: "Jäädytetyt ja mitätöidyt",
    explanation:
      "Nämä tulokset eivät ole palvelimen tulostauluilla. Valitse tulos, niin voit katsoa tai palauttaa sen.",
    empty: "Yhtään tulosta ei ole jäädytetty eikä mitätöity.",
    choose: "Valitse tulos",
  },
  log: {
    title: "Loki",
    empty: "Valvojat eivät ole vielä tehneet täällä mitään.",
    actions: {
      hide: (moderator, player) => `${moderator} piilotti pelaajan ${player}`,
      unhide: (moderator, player) => `${moderator} palautti pelaajan ${player}`,
      strike: (moderator, player) => `${moderator} mitätöi pelaajan ${player} tuloksen`,
      restore: (moderator, player) => `${moderator} palautti pelaajan ${player} tuloksen`,
      "nickname-off": (moderator, player) => `${moderator} esti pelaajan ${player} nimimerkin`,
      "nickname-on": (moderator, player) => `${moderator} salli pelaajan ${player} nimimerkin`,
      "nicknames-off": (moderator) => `${moderator} esti kaikki nimimerkit`,
      "nicknames-on": (moderator) => `${moderator} salli nimimerkit`,
      reset: (moderator) => `${moderator} nollasi tulostaulut`,
    },
  },
};
