import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

export const post: Sentences["post"] = {
  title: (date) => `Päivän kenttä · ${date}`,
  winner: (name, time) => `**${name}** voitti ajalla **${time}**.`,
  noWinner: "Miinat voittivat: kukaan täällä ei ratkaissut kenttää.",
  streak: (days) => `Palvelimen putki: **${format.count(days, "päivä", "päivää")}**`,
  solvedOf: (solved, played) => `Kentän ratkaisi ${format.number(solved)}/${format.number(played)}`,
  altText: "Palkintokoroke, jolla on kolme nopeinta. Nimet ovat alla.",
  moreSolved: (count) => `Lisäksi kentän ratkaisi ${format.count(count, "muu", "muuta")}.`,
  tried: (names) => `Mukana myös: ${names}`,
  more: (count) => format.count(count, "muu", "muuta"),
  player: "Pelaaja",
  namesRefused: "Palvelimen suodatin hylkäsi jonkin nimen, joten nimet on jätetty pois.",
  champion: (name, points) => `Viime viikon mestari on **${name}**, ${points}!`,
  leader: (name, points) => `Liigaa johtaa **${name}**, ${points}.`,
  invitation: "Uusi kenttä odottaa.",
  play: "Pelaa",
  admin: {
    heading: "Päivän kooste",
    isOff: "Ei käytössä. Kooste tuo eiliset tulokset ja liigan tilanteen kanavalle kerran päivässä.",
    isOn: (channel, time, zone) => `Kanavalla ${channel} joka päivä klo ${time} (${zone}).`,
    quietDays: "Jos kukaan ei pelannut päivän kenttää, koostetta ei tule.",
    clock: (hour) => `${hour}.00`,
    here: "Julkaise täällä",
    settings: "Koosteen asetukset",
    nowHere: "Tämä on nyt pelikanava.",
    nowOff: "Päivän kooste on poistettu käytöstä.",
    pickHour: "Kellonaika",
    atHour: (time) => `Klo ${time}`,
    pickLanguage: "Koosteen kieli",
    inThisLanguage: "Suomeksi",
    preview: "Esikatsele",
    turnOff: "Poista käytöstä",
    roles: {
      ping: {
        heading: "Ilmoitus",
        is: (role) => `Koosteesta ilmoitetaan roolille ${role}.`,
        isNone: "Koosteesta ei ilmoiteta kenellekään.",
        pick: "Valitse rooli, jolle ilmoitetaan",
        clear: "Älä ilmoita",
      },
      champion: {
        heading: "Mestarin rooli",
        is: (role) => `Liigan mestari saa viikoksi roolin ${role}.`,
        isNone: "Liigan mestari ei saa roolia.",
        pick: "Valitse mestarin rooli",
        clear: "Älä anna roolia",
      },
    },
    pauses: {
      "channel-gone": () => "Tauolla: pelikanava on poistettu.",
      "no-access": (channel) =>
        `Tauolla: botti ei enää näe kanavaa ${channel}, tai botti on poistettu palvelimelta.`,
      "no-permission": (channel) =>
        `Tauolla: botti ei enää saa lähettää viestejä tai liittää tiedostoja kanavalla ${channel}.`,
      refused: (channel) =>
        `Tauolla: Discord hylkäsi koosteen kanavalla ${channel}. Syynä voi olla AutoMod tai lukittu ketju.`,
    },
    howToResume: "Jatka painamalla **Julkaise täällä** kanavalla, jolle botti saa kirjoittaa.",
    roleProblems: {
      "role-gone": "Mestarin rooli on poistettu. Valitse toinen.",
      "role-forbidden":
        "Mestarin roolia ei voitu siirtää. Botti tarvitsee oikeuden hallita rooleja, ja sen oman roolin on oltava listassa ylempänä. Valitse rooli sitten uudelleen.",
    },
    permissions: {
      "view-channel": "Näytä kanava",
      "send-messages": "Lähetä viestejä",
      "send-in-threads": "Lähetä viestejä ketjuissa",
      "attach-files": "Liitä tiedostoja",
      "manage-roles": "Hallitse rooleja",
      "mention-all-roles": "Mainitse kaikki roolit",
    },
    lacks: (names, count) =>
      `Botti tarvitsee täällä ${count > 1 ? "oikeudet" : "oikeuden"} ${names}. Salli ${count > 1 ? "ne" : "se"} botin roolille ja yritä uudelleen.`,
    refusals: {
      "bot-not-member":
        "Bottia ei ole asennettu tälle palvelimelle, vaan se tuli tilisi mukana. Lisää se palvelimelle sen profiilista ja yritä uudelleen.",
      "post-off":
        "Päivän kooste ei ole käytössä. Ota se käyttöön komennon `/ylläpito` painikkeella **Julkaise täällä**.",
      "nothing-to-preview":
        "Kukaan täällä ei ole pelannut päivän kenttää tänään eikä eilen, joten näytettävää ei vielä ole.",
      "role-unmentionable":
        "Tuota roolia ei voi mainita. Salli sen mainitseminen roolin asetuksista tai anna botille oikeus mainita kaikki roolit.",
      "role-automatic": "Tuo rooli jaetaan automaattisesti. Luo tätä varten tavallinen rooli.",
      "role-powerful":
        "Tuolla roolilla voi valvoa tai hallita palvelinta, mikä on palkinnoksi liikaa. Valitse toinen.",
      "role-above-bot":
        "Botti voi antaa vain omaansa alempia rooleja. Siirrä sen rooli ylemmäs palvelimen rooliasetuksissa.",
    },
  },
};
