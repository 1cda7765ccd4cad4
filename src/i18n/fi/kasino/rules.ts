import type { Sentences } from "../../en/index.ts";
import type { TaughtRules } from "../../en/kasino/rules.ts";

function howItEnds({ variant, target, endsAfter }: TaughtRules): string {
  if (target === "one-round")
    return `Ottelun voittaa se, jolla on yhden kierroksen jälkeen ${variant === "laisto" ? "vähiten" : "eniten"} pisteitä. Tasatilanteessa pelataan uusi kierros.`;
  const when = endsAfter === "deal" ? "jaon" : "kierroksen";
  return variant === "laisto"
    ? `Kun jollakulla on ${when} päättyessä vähintään ${target} pistettä, ottelun voittaa se, jolla on **vähiten**. Jos pienin pistemäärä on usealla, peli jatkuu.`
    : `Ottelun voittaa se, joka johtaa ${when} päättyessä ja on saanut vähintään ${target} pistettä.`;
}

/** In laisto a majority is a penalty, so it is not called a win. */
const majorityPoints = {
  standard: {
    spades: "*Patavoitosta* (eniten patoja) saa 2 pistettä ja *korttivoitosta* (eniten kortteja) yhden.",
    cards: "*Korttivoitosta* (eniten kortteja) saa 2 pistettä ja *patavoitosta* (eniten patoja) yhden.",
  },
  laisto: {
    spades: "Eniten patoja kerännyt saa 2 pistettä ja eniten kortteja kerännyt yhden.",
    cards: "Eniten kortteja kerännyt saa 2 pistettä ja eniten patoja kerännyt yhden.",
  },
};

export const rules: Pick<Sentences["kasino"], "houseRules" | "lessons"> = {
  houseRules: {
    intro:
      "Nämä koskevat otteluita ja pöytiä, jotka aloitat tästä lähtien. Vain oletussäännöillä pääsee tulostaululle.",
    areDefault: "Pelaat oletussäännöillä.",
    reset: "Palauta oletukset",
    isDefault: "Oletus",
    choices: {
      target: {
        "16": "Pelataan 16 pisteeseen",
        "11": "Pelataan 11 pisteeseen",
        "21": "Pelataan 21 pisteeseen",
        "one-round": "Pelataan yksi kierros",
      },
      endsAfter: { deal: "Voi päättyä joka jaon jälkeen", round: "Päättyy vain kierroksen lopussa" },
      sweeps: { "until-ten": "Mökit loppuvat 10 pisteeseen", always: "Mökit eivät lopu", none: "Ei mökkejä" },
      sweepCancels: { yes: "Mökki kumoaa vastustajan mökin", no: "Mökit eivät kumoa toisiaan" },
      lastDealSweeps: { no: "Ei mökkejä viimeisessä jaossa", yes: "Mökit myös viimeisessä jaossa" },
      tiedMajority: {
        nothing: "Tasatuloksesta ei saa pisteitä",
        "carries-over": "Tasatuloksen pisteet siirtyvät",
        shared: "Kaksi tasoihin päätynyttä jakaa 2 pistettä",
      },
      twoPointMajority: {
        spades: "Eniten kortteja 1, eniten patoja 2",
        cards: "Eniten kortteja 2, eniten patoja 1",
      },
    },
  },
  lessons: {
    laisto: {
      title: "Laisto: pisteet ovat pahasta",
      body: "Pisteet lasketaan kuten kasinossa, mutta **vähiten saanut voittaa**. Saat pelata minkä kortin tahansa, mutta jos sillä voi nostaa, **on pakko nostaa**, eikä pöytään saa jäädä yhtään siihen sopivaa ryhmää. Tämä seiska nostaa kaikki viisi korttia. Jos ryhmät menevät päällekkäin, saat valita.",
      alt: "Seiskalla on nostettava seiska, kolmonen ja nelonen sekä kakkonen ja vitonen.",
    },
    pairs: {
      title: "Paripeli",
      body: "Parit istuvat vastakkain, joten vuoro siirtyy aina toiselle parille. Parilla on yhteinen pino, yhteiset mökit ja yhteiset pisteet, mutta toisen kättä ei saa nähdä. Pöytään jättämääsi korttiin pääsee ensin vastustaja ja vasta sitten parisi.",
      alt: "Kummassakin parissa, A:ssa ja B:ssä, kaksi kättä nostaa samaan pinoon.",
    },
    turn: {
      title: "Vuorolla pelataan yksi kortti",
      body: ({ variant }) =>
        `Kädessäsi on neljä korttia ja pöydässä neljä. Vuorollasi pelaat yhden: joko **nostat** sillä kortteja tai **jätät sen pöytään**. ${variant === "laisto" ? "Pöytään saa jättää vain kortin, jolla ei voi nostaa." : "Pöytään saa jättää aina."} Kun kädet ovat tyhjät, jaetaan neljä uutta, kunnes pakka loppuu.`,
      alt: "Patavitonen jätetään kädestä pöytään.",
    },
    capture: {
      title: "Nostaminen on yhteenlaskua",
      body: "Korttisi nostaa pöydästä kortit, joiden summa on sen arvo. Pöydässä ässä on 1, jätkä 11, rouva 12 ja kuningas 13. Maalla ei ole väliä. Korttisi ja sen nostamat kortit menevät pinoosi.",
      alt: "Kasi nostaa kasin. Ysi nostaa vitosen ja nelosen.",
    },
    groups: {
      title: "Monta ryhmää kerralla",
      body: ({ variant }) =>
        `Yksi kortti voi nostaa monta ryhmää, kunhan jokaisen summa on sen arvo. Tämä kuningas nostaa kerralla sekä toisen kuninkaan että ryhmän 7 + 6. ${variant === "laisto" ? "Laistossa sen on nostettava molemmat." : "Sillä saisi nostaa myös vain toisen niistä."}`,
      alt: "Kuningas nostaa kuninkaan sekä seiskan ja kutosen.",
    },
    special: {
      title: "Kolme erikoisarvoa",
      body: ({ variant }) =>
        `**Kädessä** ässä on aina 14, *pieni kasino* (2♠) 15 ja *iso kasino* (10♦) 16. **Pöydässä** ne ovat tavalliset 1, 2 ja 10. Juuri näistä korteista saa pisteitä, joten ${variant === "laisto" ? "jätä ne pöytään silloin, kun niillä ei voi nostaa" : "jätä niitä pöytään harkiten"}.`,
      alt: "Kädessä ässä on 14, patakakkonen 15 ja ruutukymppi 16. Ässä nostaa ysin ja vitosen.",
    },
    sweep: {
      title: "Mökki",
      body: (rules) =>
        [
          "Kun nostat pöydän tyhjäksi, saat *mökin*, joka on pisteen arvoinen.",
          rules.sweepCancels === "yes" &&
            "Jos jokaisella vastustajalla on mökki tältä kierrokselta, et saa omaa vaan kumoat heiltä kultakin yhden.",
          rules.lastDealSweeps === "no" && "Viimeisessä jaossa ei saa mökkejä.",
          rules.sweeps === "until-ten" &&
            "Mökit loppuvat, kun jollakulla on 10 pistettä ilman tämän kierroksen mökkejä.",
        ]
          .filter(Boolean)
          .join(" "),
      alt: "Rouva nostaa pöydän viimeiset kortit, kasin ja nelosen, ja tuo mökin.",
    },
    scoring: {
      title: "Pisteet",
      body: (rules) =>
        [
          "Isosta kasinosta (10♦) saa 2 pistettä, pienestä kasinosta (2♠) ja jokaisesta ässästä yhden. Kun pakka on pelattu, viimeksi nostanut saa pöydän kortit.",
          majorityPoints[rules.variant][rules.twoPointMajority],
          {
            nothing: "Tasatuloksesta ei saa pisteitä.",
            "carries-over": "Tasatuloksen pisteet siirtyvät seuraavalle kierrokselle.",
            shared:
              "Jos 2 pisteen voitosta on tasoissa täsmälleen kaksi, kumpikin saa pisteen. Muut tasatulokset eivät tuo pisteitä.",
          }[rules.tiedMajority],
          howItEnds(rules),
        ]
          .filter(Boolean)
          .join(" "),
      alt: "Mistä pisteitä saa: iso kasino, pieni kasino, ässät, eniten patoja ja eniten kortteja.",
    },
  },
};
