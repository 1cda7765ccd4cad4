import type { Sentences } from "../en/index.ts";

export const achievements: Sentences["achievements"] = {
  button: "Saavutukset",
  title: (name) => `Saavutukset: ${name}`,
  rule: "Saavutuksia ei saa vihjeen avulla, kotisäännöillä, uudelleen pelatuista kentistä eikä jäädytetyistä tai mitätöidyistä tuloksista.",
  thisServerOnly: "Vain tällä palvelimella ansaitut on merkitty.",
  partial: "Vanhoja pelejä käydään vielä läpi, joten lisää voi löytyä.",
  count: (earned, all) => `Saavutukset ${earned}/${all}`,
  earned: (title) => `Uusi saavutus: **${title}**`,
  earnedBy: (title, names) => `Uusi saavutus: **${title}** (${names})`,
  more: (count) => (count === 1 ? "yksi muu" : `${count} muuta`),
};
