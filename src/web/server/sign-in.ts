import type { Backend } from "../../services/actor.ts";
import { firstReadsAtOnce } from "../../services/capacity.ts";
import {
  hashOf,
  type SignedIn,
  signedIn,
  startSession,
  tradeLink,
  type Vouched,
} from "../../services/sign-ins.ts";
import { WaitingLine } from "../../waiting-line.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import type { Pass, Welcome } from "../protocol/messages.ts";
import type { Limits } from "./limits.ts";
import { RateLimit } from "./rate-limit.ts";

export interface ActivityOptions {
  /** The application's id. */
  readonly clientId: string;
  vouch(code: string, instanceId: string): Promise<Vouched | null>;
}

interface Admitted extends Pick<Welcome, "session" | "accessToken" | "destination"> {
  readonly actor: SignedIn;
  readonly hash: string;
}

/** Gives the code to close the socket with, if the pass is no good. */
export type SignIn = (pass: Pass) => Promise<Admitted | number>;

export function signInWith(backend: Backend, activity: ActivityOptions | undefined, limits: Limits): SignIn {
  const activityRate = new RateLimit(limits.activitySignInsPerSecond, limits.activitySignInBurst);
  // Apart from the pages' line, as anyone can ask to sign in.
  const line = new WaitingLine(firstReadsAtOnce(backend));

  async function admit(session: string | null, accessToken?: string): Promise<Admitted | number> {
    if (session === null) return closeCodes.signedOut;
    const hash = hashOf(session);
    const actor = await signedIn(backend, hash);
    return actor
      ? { actor, hash, session, accessToken, destination: actor.destination }
      : closeCodes.signedOut;
  }

  return async (pass) => {
    // A link is spent only once its turn has come.
    if ("link" in pass)
      return line.run(async () => admit(await tradeLink(backend, pass.link)), limits.firstReadMs);
    if ("session" in pass) {
      const admitted = await line.run(() => admit(pass.session), limits.firstReadMs);
      // By a later visit, the game that the link was for may be long over.
      return typeof admitted === "number"
        ? admitted
        : { ...admitted, destination: { ...admitted.destination, id: null } };
    }
    if (!activityRate.allowsOneMore()) return closeCodes.overLimit;
    const vouched = await activity?.vouch(pass.activity.code, pass.activity.instanceId);
    if (!vouched) return closeCodes.signedOut;
    return admit(await startSession(backend, vouched.visitor), vouched.accessToken);
  };
}
