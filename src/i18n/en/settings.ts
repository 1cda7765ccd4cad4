export const settings = {
  command: { name: "settings", description: "Your nickname, language, looks, controls and data" },
  title: "Settings",
  intro: "Saved as you choose. Looks and language apply at once, and controls from your next game.",
  previewAltText: "A preview of the games in the chosen look.",
  line: (name: string, value: string): string => `${name}: ${value}`,
  language: "Language",
  languages: { discord: "As in Discord", en: "English", fi: "Suomi" },
  display: "Display",
  theme: "Theme",
  themes: {
    dark: "Dark",
    light: "Light",
    classic: "Classic",
    "high-contrast": "High contrast",
    custom: "My own colours",
  },
  themeHelp: { "high-contrast": "Safe for colour-blind players" },
  private: "Private games",
  animations: "Animations",
  global: "Global name",
  nickname: {
    button: "Nickname",
    label: "Your name on leaderboards",
    help: (most: number): string => `1 to ${most} characters. Leave it empty to use your Discord name.`,
    tooLong: (most: number): string =>
      `That nickname is too long: the limit is ${most} characters. Nothing was changed.`,
    invisible:
      "A nickname needs 1 to 32 visible characters, with no line breaks or control characters. Nothing was changed.",
    link: "A nickname cannot hold a link or a web address. If it only looks like one, leave the full stop out. Nothing was changed.",
    notShown: "Your nickname is not shown here: this server has turned it off, or it holds a link.",
    shown: (name: string, globally: boolean): string =>
      `On leaderboards you are **${name}**${globally ? "." : ", and on the global ones anonymous."}`,
  },
  colours: {
    button: "Own colours",
    names: { covered: "Covered cells", open: "Open cells", background: "Background", accent: "Highlights" },
    help: "In hex, such as #f80 or FF8800.",
    notHex: (name: string, typed: string): string =>
      `${name}: “${typed}” is not a hex colour. Use three or six digits from 0–9 and a–f, such as \`#f80\`. That colour was left as it was.`,
  },
  data: {
    download: "Download my data",
    delete: "Delete my data",
    downloaded: "This is everything that Mökki stores about you.",
    part: (part: number): string => `Part ${part} of your data. Each part can be read by itself.`,
    moreFollow: "The next one is on its way.",
    pressForMore: "There is more: press **Next parts**.",
    lastPart: "This is the last one.",
    nextParts: "Next parts",
    question: "Delete all your data?",
    consequences:
      "Your settings, saved games, results, streaks and places on every leaderboard go for good. You forfeit any match with other people; their own results stay.",
    kept: "Only a keyed hash of your id stays, and only if needed: until the day ends if you have played today's daily, and for as long as you are hidden or your nickname is turned off somewhere.",
    yes: "Yes, delete everything",
    no: "Keep my data",
    deleted: "Your data has been deleted. If you play again, you start as a new player.",
  },
};
