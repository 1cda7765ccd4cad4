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
  record: (name, time) => `Palvelimen uusi ennätys: **${name}**, **${time}**`,
  invitation: "Uusi kenttä odottaa.",
  play: "Pelaa",
  admin: {
    heading: "Päivän kooste",
    isOff: "Ei käytössä. Kooste tuo eiliset tulokset ja liigan tilanteen kanavalle kerran päivässä.",
    isOn: (channel, time) => `Kanavalla ${channel} joka päivä klo ${time} omaa aikaasi.`,
    hoursAreIn: (zone) => `Valikon kellonaikojen aikavyöhyke on ${zone}.`,
    records: {
      whileOn: { state: "Uusista ennätysajoista ilmoitetaan.", label: "Älä ilmoita ennätyksistä" },
      whileOff: { state: "Uusista ennätysajoista ei ilmoiteta.", label: "Ilmoita ennätyksistä" },
    },
    quietDays: "Jos kukaan ei pelannut päivän kenttää, vain viikon mestari julkistetaan.",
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
    grant: "Myönnä oikeudet",
    addBot: "Lisää botti",
    roles: {
      unseenChannels: "Käytä tätä varten luotua roolia: botti ei voi tarkistaa kanavia, joita se ei näe.",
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
        `Tauolla: botti ei näe kanavaa ${channel}. Se ei ole palvelimen tai ketjun jäsen, tai siltä puuttuu oikeus Näytä kanava.`,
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
      "role-powerful":
        "Mestarin roolilla on nyt oikeuksia, joita kaikilla ei ole, joten botti ei anna sitä kenellekään. Poista ne roolilta ja valitse se uudelleen, tai valitse toinen rooli.",
      "role-two-factor":
        "Mestarin roolia ei voitu siirtää, koska palvelin vaatii valvojilta kaksivaiheista tunnistautumista. Pyydä botin omistajaa ottamaan se käyttöön Discord-tilillään. Botti yrittää uudelleen joka päivä.",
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
      `Botti tarvitsee täällä ${count > 1 ? "oikeudet" : "oikeuden"} ${names}. Myönnä ${count > 1 ? "ne" : "se"} alla olevasta painikkeesta ja yritä uudelleen.`,
    channelMayDeny: "Jos se ei auta, tarkista tämän kanavan omat oikeudet.",
    refusals: {
      "bot-not-member":
        "Botti ei ole tämän palvelimen jäsen, joten se voi vain vastata komentoihin. Lisää se alla olevasta painikkeesta ja yritä uudelleen.",
      "thread-closed":
        "Botti ei pääse tähän yksityiseen ketjuun. Lisää se mainitsemalla se täällä ja yritä uudelleen.",
      "thread-locked":
        "Ketju on lukittu, joten botti ei voi kirjoittaa siihen. Avaa lukitus ja yritä uudelleen.",
      "post-off":
        "Päivän kooste ei ole käytössä. Ota se käyttöön komennon `/ylläpito` painikkeella **Julkaise täällä**.",
      "nothing-to-preview":
        "Kukaan täällä ei ole pelannut päivän kenttää tänään eikä eilen, joten näytettävää ei vielä ole.",
      "role-unmentionable":
        "Tuota roolia ei voi mainita. Salli sen mainitseminen roolin asetuksista tai anna botille oikeus mainita kaikki roolit.",
      "role-automatic": "Tuo rooli jaetaan automaattisesti. Luo tätä varten tavallinen rooli.",
      "role-powerful":
        "Tuolla roolilla on palvelimella tai jollakin kanavalla oikeuksia, joita kaikilla ei ole. Se on palkinnoksi liikaa, joten valitse rooli, jolla ei ole omia oikeuksia.",
      "role-not-yours":
        "Voit valita vain roolin, jonka voisit itsekin antaa. Siihen tarvitset oikeuden Hallitse rooleja ja tuota ylemmän roolin.",
      "role-unchecked":
        "Discord ei kertonut roolin oikeuksia, joten mitään ei muutettu. Yritä hetken päästä uudelleen.",
      "role-above-bot":
        "Botti voi antaa vain omaansa alempia rooleja. Siirrä sen rooli ylemmäs palvelimen rooliasetuksissa.",
    },
  },
};
