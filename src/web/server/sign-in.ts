import type { Backend } from "../../services/actor.ts";
import { hashOf, type SignedIn, signedIn, tradeLink } from "../../services/sign-ins.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import type { Pass, Welcome } from "../protocol/messages.ts";

interface Admitted extends Pick<Welcome, "session" | "accessToken" | "destination"> {
  readonly actor: SignedIn;
  readonly hash: string;
}

/** Gives the code to close the socket with, if the pass is no good. */
export type SignIn = (pass: Pass) => Promise<Admitted | number>;

export function signInWith(backend: Backend): SignIn {
  return async (pass) => {
    const session =
      "session" in pass ? pass.session : "link" in pass ? await tradeLink(backend, pass.link) : null;
    if (session === null) return closeCodes.signedOut;
    const hash = hashOf(session);
    const actor = await signedIn(backend, hash);
    if (!actor) return closeCodes.signedOut;
    // By a later visit, the game that the link was for may be long over.
    const destination = "session" in pass ? { ...actor.destination, id: null } : actor.destination;
    return { actor, hash, session, destination };
  };
}
