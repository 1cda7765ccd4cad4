import type { Sentences } from "../en/index.ts";
import { format } from "./format.ts";

const calledOff = "Ottelu peruttiin, koska kaikki eivät tulleet paikalle. Sillä ei ole tulosta.";

export const common: Sentences["common"] = {
  victory: "Voitto",
  gameOver: "Peli päättyi",
  back: "Takaisin",
  more: "Lisää…",
  summary: { moved: "siirretty", lost: "häviö", show: "Näytä" },
  playAgain: "Pelaa uudelleen",
  leaderboard: "Tulostaulu",
  formerPlayer: "Entinen pelaaja",
  ruled: {
    struck: "Valvoja on mitätöinyt tämän tuloksen, joten sitä ei lasketa tällä palvelimella.",
    restored: "Tämän palvelimen valvoja on palauttanut tämän voiton.",
  },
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
    saveUnknown:
      "Anteeksi, yhteys tietokantaani katkesi kesken tallennuksen, enkä tiedä, tallentuiko tämä. Katso pelin tilanne ennen kuin yrität uudelleen.",
    partlySaved:
      "Anteeksi, yhteys tietokantaani katkesi kesken kaiken. Tee tämä hetken päästä uudelleen, niin se valmistuu.",
    savedUnseen:
      "Tämä tallentui, mutta en saa juuri nyt yhteyttä tietokantaani näyttääkseni sen. Katso hetken päästä uudelleen.",
    "newer-format":
      "Tuon pelin tallensi uudempi versioni, ja se on tallessa. Minua päivitetään, joten yritä hetken päästä uudelleen.",
    "already-posted": "Painoit kahdesti, ja olen jo lähettänyt sen kerran.",
    "not-seated": "Et ole mukana tässä pelissä.",
    "chat-only": "Tätä peli-iltaa pelataan vain chatissa. Paina sen viestistä **Pelaa**.",
    "live-only":
      "Tätä peli-iltaa pelataan vain live-laudalla. Saat linkin painamalla sen viestistä **Pelaa**.",
    "left-game": "Olet poistunut tästä pelistä.",
    busy: "Minulla on juuri nyt ruuhkaa, enkä ehtinyt tehdä mitään. Yritä hetken päästä uudelleen.",
    "not-understood": "En tunnista tätä komentoa tai painiketta. Alkuun pääset komennolla `/ohje`.",
    "data-deleted": "Poistit juuri tietosi, joten tätä ei tallennettu.",
    gone: "Tätä peliä ei enää ole. Uuden aloittamisessa auttaa `/ohje`.",
    damaged: "Anteeksi, tallennettu peli on vioittunut eikä sitä voi jatkaa. Voit aloittaa uuden.",
    restNotSent: "Anteeksi, loppuja ei saatu lähetettyä. Mitään ei kadonnut: yritä uudelleen.",
    "slot-taken": "Aloitit juuri toisen samanlaisen pelin. Jatka sitä tai yritä uudelleen.",
    "too-many-games": (most) =>
      `Olet jo mukana ${most} yhteispelissä, eikä enempää voi olla. Pelaa jokin niistä loppuun tai poistu siitä. Myös odottavat haasteet ja pöydät lasketaan.`,
    "forced-private":
      "Discord näyttää vastaukseni täällä vain sinulle, joten muut eivät näkisi yhteistä peliä. Pyydä ylläpitäjää lisäämään Mökki palvelimelle tai sallimaan ulkoiset sovellukset, tai pelatkaa muualla.",
    "nobody-here": "Täällä olemme vain me kaksi. Aloita tämä palvelimella tai ryhmäkeskustelussa.",
    "already-joined": "Olet jo mukana.",
    "not-joined": "Et ole mukana tässä pelissä.",
    "lobby-full": "Valitettavasti kaikki paikat on jo varattu.",
    "lobby-begun": "Peli on valitettavasti jo alkanut, ja kaikki paikat on varattu.",
    "called-off": calledOff,
    "under-way": "Ottelu on jo käynnissä, joten sitä ei voi enää perua.",
    "link-elsewhere": "Tämä peli on palvelimella. Avaa linkki jollakin sen kanavista tai pyydä vieraslinkki.",
    "seat-reserved": "Tämä haaste on toiselle pelaajalle. Voit aloittaa oman pelin komennolla `/ohje`.",
    "opener-only": "Vain aulan avaaja voi tehdä tämän.",
    "too-few-players": "Pelaajia tarvitaan vähintään kaksi. Odota, että joku painaa Liity.",
    "already-rematched": "Seuraava peli on jo aloitettu. Löydät sen alempaa kanavalta.",
    "inviter-only": "Vain pelin avaaja voi kutsua ja poistaa vieraita.",
    "no-seat-for-guest": "Tähän peliin ei voi enää liittyä. Avaa uusi peli ja kutsu vieraasi sinne.",
    "guest-link-dead":
      "Tämä linkki on peruttu, tai sen peli on jo alkanut tai päättynyt. Pyydä kutsujaltasi uusi linkki.",
    "guests-off": "Tämän palvelimen ylläpitäjä on poistanut vieraat käytöstä.",
    "guests-alone": "Vieraat eivät voi jatkaa keskenään. Pyydä kutsujaltasi uusi linkki.",
    "not-for-guests": "Vieras voi pelata vain sitä peliä, johon hänet on kutsuttu.",
    "name-taken": "Tässä pelissä on jo tämänniminen pelaaja. Kirjoita jokin toinen nimi.",
    "team-full": (most) => `Tällä kentällä on jo ${most} pelaajaa, eikä enempää mahdu.`,
    "server-lapsed":
      "Tämä sivu ei ole enää yhteydessä palvelimeesi. Saat sen yhteiset pelit ja tulostaulut takaisin käyttämällä siellä mitä tahansa Mökin komentoa.",
    "team-elsewhere": "Tuota yhteispeliä voi pelata vain sillä palvelimella, jolla se aloitettiin.",
    "puzzle-gone": "Tuota pulmaa ei enää ole. Uuden saat komennolla `/pulma`.",
    "servers-only": "Nämä asetukset ovat palvelinkohtaisia, joten käytä komentoa `/ylläpito` palvelimella.",
    "needs-manage-server": "Tähän tarvitset oikeuden Hallinnoi palvelinta.",
    "needs-moderator": "Tähän tarvitset oikeuden Hallinnoi palvelinta tai oikeuden asettaa jäseniä jäähylle.",
    "result-gone": "Tuota tulosta ei enää ole tällä palvelimella.",
    "nickname-link":
      "Nimimerkissä ei saa olla linkkiä eikä verkko-osoitetta. Jos se vain näyttää sellaiselta, jätä piste pois. Mitään ei muutettu.",
    "nickname-invisible":
      "Nimimerkissä on oltava 1–32 näkyvää merkkiä, eikä siinä saa olla rivinvaihtoja tai ohjausmerkkejä. Mitään ei muutettu.",
    "nickname-too-long": (most) => `Nimimerkki on liian pitkä: enintään ${most} merkkiä. Mitään ei muutettu.`,
    "stats-not-shared":
      "Tämä pelaaja ei ole halunnut näkyä koko maailmalle, joten näytän hänen pelinsä vain sillä palvelimella, jolla ne on pelattu.",
    "no-results": "Et ole vielä pelannut yhtään peliä loppuun. Alkuun pääset komennolla `/ohje`.",
    "no-results-of-theirs": "Tällä pelaajalla ei ole päättyneitä pelejä, joita voisin näyttää täällä.",
  },
  policies: { "privacy-policy": "Tietosuojaseloste", "terms-of-service": "Käyttöehdot" },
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
    withdraw: "Peru haaste",
    closes: (when) => `Sulkeutuu ${when}, ellei peli ole alkanut.`,
    expired: "Peli ei alkanut ajoissa, joten aula suljettiin.",
    "called-off": calledOff,
    cancelled: "Aula suljettiin ennen pelin alkua.",
  },
  streak: (current, best) => `Putki ${format.number(current)} (paras ${format.number(best)})`,
  previous: "Edellinen",
  next: "Seuraava",
  keepPlaying: "Jatka pelaamista",
  assisted: "Avustettu",
  winner: (name) => `Voitto: ${name}`,
};
