import { useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../common/languages.ts";
import type { Sentences } from "../../i18n/index.ts";

/** Each language is a file of its own, as one is a fifth of the page's first load. */
const loaders: Readonly<Record<Language, () => Promise<Sentences>>> = {
  en: async () => (await import("../../i18n/en/index.ts")).en,
  fi: async () => (await import("../../i18n/fi/index.ts")).fi,
};

/** Null until a language is known and loaded. After a change, the old one stays until the new one has come. */
export function useSentences(language: Language | null): Sentences | null {
  const [loaded, setLoaded] = useState<Sentences | Error | null>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    const take = (outcome: Sentences | Error): unknown => isWanted && setLoaded(outcome);
    if (language) loaders[language]().then(take, take);
    return () => {
      isWanted = false;
    };
  }, [language]);
  // The page then advises a reload, which is the only way to have a browser fetch a failed module again.
  if (loaded instanceof Error) throw loaded;
  return loaded;
}
