import type { Sentences } from "../en/index.ts";

export const common: Sentences["common"] = {
  victory: "Voitto",
  gameOver: "Peli päättyi",
  back: "Takaisin",
  playAgain: "Pelaa uudelleen",
  leaderboard: "Tulostaulu",
  formerPlayer: "Entinen pelaaja",
  on: "Päällä",
  off: "Pois",
  displays: { picture: "Kuva", emoji: "Emojit", text: "Teksti" },
  displayOption: { name: "näkymä", description: "Miten peli piirretään" },
  privateOption: { name: "yksityinen", description: "Näytä peli vain itsellesi" },
  postedBelow: "Valmista: katso seuraava viesti.",
  problems: {
    unexpected: "Anteeksi, minulla meni jokin pieleen. Pelisi on tallessa, joten yritä uudelleen.",
    notSaved:
      "Anteeksi, en saa juuri nyt yhteyttä tietokantaani, joten tämä ei tallentunut. Pelisi on ennallaan. Yritä hetken päästä uudelleen.",
    unknownFate:
      "Anteeksi, yhteys tietokantaani katkesi kesken tallennuksen, enkä tiedä, tallentuiko tämä. Katso pelin tilanne ennen kuin yrität uudelleen.",
    partlySaved:
      "Anteeksi, yhteys tietokantaani katkesi kesken kaiken. Tee tämä hetken päästä uudelleen, niin se valmistuu.",
    savedUnseen:
      "Tämä tallentui, mutta en saa juuri nyt yhteyttä tietokantaani näyttääkseni sen. Katso hetken päästä uudelleen.",
    newerFormat:
      "Tuon pelin tallensi uudempi versioni, ja se on tallessa. Minua päivitetään, joten yritä hetken päästä uudelleen.",
    alreadyPosted: "Painoit kahdesti, ja olen jo lähettänyt sen kerran.",
    notSeated: "Et ole mukana tässä pelissä.",
    leftGame: "Olet poistunut tästä pelistä.",
    busy: "Minulla on juuri nyt ruuhkaa, enkä ehtinyt tehdä mitään. Yritä hetken päästä uudelleen.",
    notUnderstood: "En tunnista tätä komentoa tai painiketta. Alkuun pääset komennolla `/ohje`.",
    gone: "Tätä peliä ei enää ole. Uuden aloittamisessa auttaa `/ohje`.",
    damaged: "Anteeksi, tallennettu peli on vioittunut eikä sitä voi jatkaa. Voit aloittaa uuden.",
    restNotSent: "Anteeksi, loppuja ei saatu lähetettyä. Mitään ei kadonnut: yritä uudelleen.",
    slotTaken: "Aloitit juuri toisen samanlaisen pelin. Jatka sitä tai yritä uudelleen.",
    tooManyGames: (most) =>
      `Olet jo mukana ${most} yhteispelissä, eikä enempää voi olla. Pelaa jokin niistä loppuun tai poistu siitä.`,
    forcedPrivate:
      "Discord näyttää vastaukseni täällä vain sinulle, joten muut eivät näkisi yhteistä peliä. Pyydä ylläpitäjää lisäämään Mökki palvelimelle tai sallimaan ulkoiset sovellukset, tai pelatkaa muualla.",
    nobodyHere: "Täällä olemme vain me kaksi. Aloita tämä palvelimella tai ryhmäkeskustelussa.",
  },
  undelivered: {
    blocked:
      "Discord esti viestini: AutoMod tai linkkisuodatin ei hyväksy jotakin siinä, ehkä pelaajan nimeä. Vaihda nimi tai kysy valvojalta.",
    tooLarge: "Tämä on liian suuri Discordiin, joten en voinut lähettää sitä.",
    forbidden:
      "Discord ei anna minun lähettää tätä täällä. Ylläpitäjä voi sallia sen, tai voit yrittää yksityisviestissä.",
    deleted: "Tuo viesti on poistettu.",
    refused: "Discord hylkäsi viestini.",
    unconfirmed: "Discordissa on häiriö, eikä viestini ehkä tullut perille.",
    calledOff: "Peruin sen, joten voit yrittää uudelleen.",
    behind: "Tekemäsi siirrot ovat tallessa, mutta peli voi olla pidemmällä kuin näet.",
    picture: "Discord ei hyväksynyt kuvaa.",
  },
  lobby: {
    join: "Liity",
    leave: "Poistu",
    start: "Aloita",
    decline: "Kieltäydy",
    closes: (when) => `Sulkeutuu ${when}, ellei peli ole alkanut.`,
    expired: "Peli ei alkanut ajoissa, joten aula suljettiin.",
    cancelled: "Aula suljettiin ennen pelin alkua.",
    alreadyIn: "Olet jo mukana.",
    notIn: "Et ole mukana tässä pelissä.",
    full: "Valitettavasti kaikki paikat on jo varattu.",
    begun: "Peli on valitettavasti jo alkanut, ja kaikki paikat on varattu.",
    reserved: "Tämä haaste on toiselle pelaajalle. Voit aloittaa oman komennolla `/kasino`.",
    hostOnly: "Vain aulan avaaja voi tehdä tämän.",
    teamFull: (most) => `Tällä kentällä on jo ${most} pelaajaa, eikä enempää mahdu.`,
    startedAgain: "Seuraava peli on jo aloitettu. Löydät sen alempaa kanavalta.",
    tooFew: "Pelaajia tarvitaan vähintään kaksi. Odota, että joku painaa Liity.",
  },
};
