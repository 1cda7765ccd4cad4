import type { KeyObject } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { Logger } from "pino";
import type { ActivityVerdict, Vouched } from "../../../services/sign-in/index.ts";
import { closeCodes } from "../../protocol/close-codes.ts";
import type { Limits } from "../limits.ts";
import { SignInAllowances } from "./allowances.ts";
import { proxyKeyOf, signedUserOf } from "./proxy-signature.ts";

export interface ActivityOptions {
  /** The application's id. */
  readonly clientId: string;
  /** The application's public key, under which Discord's proxy may sign requests. */
  readonly verifyKey: string | null;
  vouch(code: string, instanceId: string): Promise<ActivityVerdict>;
}

interface Parts {
  readonly limits: Limits;
  readonly logger: Logger;
  now(): number;
}

/** Has Discord check an Activity's sign-ins, within their allowances. */
export class ActivitySignIns {
  readonly allowances: SignInAllowances;
  readonly #options: ActivityOptions;
  readonly #parts: Parts;
  readonly #proxyKey: KeyObject | null;

  constructor(options: ActivityOptions, parts: Parts) {
    this.allowances = new SignInAllowances(parts.limits);
    this.#options = options;
    this.#parts = parts;
    this.#proxyKey = proxyKeyOf(options.verifyKey);
  }

  /** Gives the code to close the socket with, unless Discord vouches for the player. */
  async check(code: string, instanceId: string, headers: IncomingHttpHeaders): Promise<Vouched | number> {
    const signedUser = this.#proxyKey && signedUserOf(headers, this.#proxyKey, this.#parts.now());
    const allowance = this.allowances.of(instanceId, signedUser);
    if (!allowance.allowsOneMore()) return closeCodes.overLimit;
    const verdict = await this.#options.vouch(code, instanceId);
    if (verdict === "false") return closeCodes.signedOut;
    allowance.giveBack();
    if (verdict === "unavailable") {
      this.#parts.logger.warn("Discord is busy or failing, so an Activity must sign in again");
      return closeCodes.tryAgain;
    }
    this.allowances.confirm(instanceId, verdict.visitor.userId);
    return verdict;
  }
}
