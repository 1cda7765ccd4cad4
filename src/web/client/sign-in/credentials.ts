import { isGuest } from "../../../common/guests.ts";
import type { Credential, Welcome } from "../../protocol/messages.ts";
import type { DiscordClient } from "./activity.ts";
import type { ActivityProblem } from "./activity-credentials.ts";

/** What a page signs in with. */
export interface CredentialStore {
  readonly pass: Credential | null;
  /** What the page was opened with, if the server would not have it, or `left` once the player has signed out. A `guest` has been erased. */
  readonly refused: "link" | "session" | "left" | "guest" | null;
  /** Only in an Activity. */
  readonly discord?: DiscordClient | undefined;
  /** Asks Discord's client for a new pass. False if there is none, for a reason that has been reported. */
  renew?(report: (problem: ActivityProblem | undefined) => void): Promise<boolean>;
  /** The pass has gone to the server. */
  sent?(): void;
  accept(welcome: Welcome): void;
  refuse(): void;
  /** Answers a conflict between a link and the stored session. An Activity has neither. */
  choose?(choice: "link" | "session"): void;
  /** Adds the typed name to a guest link. */
  nameGuest?(name: string): void;
  /** Takes the session out of the browser at once, even if the server cannot be told yet. */
  signOut?(): void;
}

const key = "mokki-session";
const retryKeyName = "mokki-retry-key";
const browserIdName = "mokki-browser";
const guestKeyName = "mokki-guest-key";
const bothStores = ["sessionStorage", "localStorage"] as const;

/** A tab keeps its own player, and a new tab gets the latest. A browser may forbid either. */
function inStores<Value>(
  names: readonly (typeof bothStores)[number][],
  use: (store: Storage) => Value,
): Value[] {
  return names.flatMap((name) => {
    try {
      return [use(window[name])];
    } catch {
      return [];
    }
  });
}

function inAddress(name: "link" | "guest"): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name)?.slice(0, 200);
}

export function hasLinkInAddress(): boolean {
  return (inAddress("link") ?? inAddress("guest")) !== undefined;
}

/** A random secret that is stored, so that a link still works here after a disconnection, a reload or a closed tab. */
function storedKey(name: string): string {
  const value = inStores(bothStores, (store) => store.getItem(name)).find(Boolean) ?? crypto.randomUUID();
  inStores(bothStores, (store) => store.setItem(name, value));
  return value;
}

/** Kept for good, so that signing out also ends the sessions that earlier links left in other tabs. */
function browserId(): string | undefined {
  return inStores(["localStorage"], (store) => {
    const value = store.getItem(browserIdName) ?? crypto.randomUUID();
    store.setItem(browserIdName, value);
    return value;
  })[0];
}

function forgetLink(): void {
  if (!hasLinkInAddress()) return;
  history.replaceState(null, "", location.pathname + location.search);
  inStores(bothStores, (store) => store.removeItem(retryKeyName));
}

function forgetSession(session: string): void {
  inStores(bothStores, (store) => store.getItem(key) === session && store.removeItem(key));
}

/** The link in the address, or else the stored session. With both, only the player can choose the session. */
export function browserCredentials(): CredentialStore {
  const [link, guest] = [inAddress("link"), inAddress("guest")];
  const stored = inStores(bothStores, (store) => store.getItem(key)).find(Boolean);
  const linkPass = link ? { link, retryKey: storedKey(retryKeyName), browser: browserId() } : null;
  const guestPass = guest
    ? { guest, key: storedKey(guestKeyName), locale: navigator.language.slice(0, 2) }
    : null;
  const sessionPass = stored ? { session: stored } : null;
  let pass: Credential | null = linkPass
    ? { ...linkPass, current: stored ?? undefined }
    : (guestPass ?? sessionPass);
  let refused: CredentialStore["refused"] = null;
  return {
    get pass() {
      return pass;
    },
    get refused() {
      return refused;
    },
    accept({ session }) {
      // Only a link changes whose browser it is: an old tab that reconnects must not take it back.
      // Nor does a guest take it from a member, who may only be trying their own guest link.
      const isMembers = inStores(["localStorage"], (store) => store.getItem(key)).some(
        (it) => it && !isGuest(it),
      );
      const takesBrowser = pass && ("link" in pass || ("guest" in pass && !isMembers));
      const stores = takesBrowser ? bothStores : (["sessionStorage"] as const);
      if (refused !== "left") inStores(stores, (store) => store.setItem(key, session));
      forgetLink();
      pass = { session };
    },
    refuse() {
      forgetLink();
      const session = pass && "session" in pass ? pass.session : null;
      if (session) forgetSession(session);
      if (isGuest(session)) refused = "guest";
      refused ??= session ? "session" : "link";
      pass = null;
    },
    choose(choice) {
      pass = choice === "link" ? linkPass : sessionPass;
      if (choice === "session") forgetLink();
    },
    nameGuest(name) {
      pass = guestPass && { ...guestPass, name };
    },
    signOut() {
      refused = "left";
      if (pass && "session" in pass) forgetSession(pass.session);
    },
  };
}
