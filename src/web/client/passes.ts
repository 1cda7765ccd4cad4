import type { Pass, Welcome } from "../protocol/messages.ts";

/** What a page signs in with, and what it tries next if that is refused. */
export interface Passes {
  readonly pass: Pass | null;
  /** What the page was opened with, if the server would not have it. */
  readonly refused: "link" | "session" | "activity" | null;
  accept(welcome: Welcome): void;
  refuse(): void;
}

const key = "mokki-session";

/** A tab keeps its own player, and a new tab gets the latest. A browser may forbid either. */
function inStores<Value>(use: (store: Storage) => Value): Value[] {
  return (["sessionStorage", "localStorage"] as const).flatMap((name) => {
    try {
      return [use(window[name])];
    } catch {
      return [];
    }
  });
}

export function linkInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("link");
}

/** A link, or else the session that an earlier one was traded for. */
export function browserPasses(): Passes {
  const link = linkInAddress();
  const stored = inStores((store) => store.getItem(key)).find(Boolean);
  let passes: Pass[] = [
    ...(link ? [{ link: link.slice(0, 200) }] : []),
    ...(stored ? [{ session: stored }] : []),
  ];
  let refused: Passes["refused"] = null;
  const forgetLink = (): void => {
    if (linkInAddress() !== null) history.replaceState(null, "", location.pathname + location.search);
  };
  return {
    get pass() {
      return passes[0] ?? null;
    },
    get refused() {
      return refused;
    },
    accept({ session }) {
      forgetLink();
      passes = [{ session }];
      inStores((store) => store.setItem(key, session));
    },
    refuse() {
      forgetLink();
      const pass = passes.shift();
      const session = pass && "session" in pass ? pass.session : null;
      refused ??= session ? "session" : "link";
      inStores((store) => store.getItem(key) === session && store.removeItem(key));
    },
  };
}

/** Inside Discord, who is playing is for Discord to say each time, so nothing is stored. */
export async function activityPasses(): Promise<Passes> {
  const signIn = await import("./activity.ts").then((sdk) => sdk.signInToActivity()).catch(() => null);
  let pass = signIn?.pass ?? null;
  return {
    get pass() {
      return pass;
    },
    refused: "activity",
    accept({ session, accessToken }) {
      pass = { session };
      // The server has already said who this is, so the games work even if Discord's client disagrees.
      if (accessToken) signIn?.finish(accessToken).catch(() => null);
    },
    refuse() {
      pass = null;
    },
  };
}
