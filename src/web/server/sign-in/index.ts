import type { IncomingHttpHeaders } from "node:http";
import { Backpressure } from "../../../common/backpressure.ts";
import type { Backend } from "../../../services/actor.ts";
import { firstReadsAtOnce } from "../../../services/capacity.ts";
import { followLobbyLink } from "../../../services/play/lobby-links.ts";
import {
  conflictOf,
  hashOf,
  type LinkConflict,
  type SignedIn,
  signedIn,
  startSession,
  tradeLink,
} from "../../../services/sign-in/index.ts";
import { closeCodes } from "../../protocol/close-codes.ts";
import type { Credential, JoinForm, Welcome } from "../../protocol/messages.ts";
import { sessionOfGuest } from "../guests/joining.ts";
import type { Limits } from "../limits.ts";
import type { ActivitySignIns } from "./activity.ts";

interface Admitted extends Pick<Welcome, "session" | "accessToken" | "destination"> {
  readonly actor: SignedIn;
}

/** Gives the code to close the socket with if the pass is no good, or else what the player must be asked first. */
export type SignIn = (
  pass: Credential,
  headers: IncomingHttpHeaders,
) => Promise<Admitted | LinkConflict | JoinForm | number>;

export function signInWith(backend: Backend, activity: ActivitySignIns | undefined, limits: Limits): SignIn {
  // Apart from the pages' queue, as anyone can ask to sign in.
  const backpressure = new Backpressure(firstReadsAtOnce(backend));
  const inTurn = <Value>(secret: string, read: () => Promise<Value>): Promise<Value> =>
    backpressure.start(secret, read, { patienceMs: limits.firstReadMs });

  async function admit(session: string | null, accessToken?: string): Promise<Admitted | number> {
    if (session === null) return closeCodes.signedOut;
    const actor = await signedIn(backend, hashOf(session));
    return actor ? { actor, session, accessToken, destination: actor.destination } : closeCodes.signedOut;
  }

  /** By a later visit, the game that the link was for may be long over. */
  async function readmit(session: string): Promise<Admitted | number> {
    const admitted = await admit(session);
    if (typeof admitted === "number") return admitted;
    const { actor, destination } = admitted;
    const isGame = backend.games.some(({ rules, shared }) => shared && rules.name === destination.game);
    return actor.guestOf && !isGame ? admitted : { ...admitted, destination: { ...destination, id: null } };
  }

  return async (pass, headers) => {
    // A link is spent only once its turn has come.
    if ("link" in pass)
      return inTurn(pass.link, async () => {
        const { link, current, ...keys } = pass;
        const conflict = current ? await conflictOf(backend, link, keys, current) : null;
        return conflict ?? admit(await tradeLink(backend, link, keys));
      });
    if ("session" in pass) return inTurn(pass.session, () => readmit(pass.session));
    if ("guest" in pass)
      return inTurn(pass.guest, async () => {
        const session = await sessionOfGuest(backend, pass);
        return typeof session === "string" ? readmit(session) : session;
      });
    if (!activity) return closeCodes.signedOut;
    const vouched = await activity.check(pass.activity.code, pass.activity.instanceId, headers);
    if (typeof vouched === "number") return vouched;
    const admitted = await admit(await startSession(backend, vouched.visitor), vouched.accessToken);
    if (typeof admitted === "number") return admitted;
    const lobby = await followLobbyLink(admitted.actor, pass.activity.customId ?? "");
    return lobby ? { ...admitted, destination: lobby } : admitted;
  };
}
