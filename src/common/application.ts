/** The operator's documents that players are pointed to, by their HTML link types. */
export const policyKinds = ["privacy-policy", "terms-of-service"] as const;

export interface Policy {
  readonly kind: (typeof policyKinds)[number];
  readonly url: string;
}

/** What the developer portal holds about the bot. */
export interface Application {
  readonly policies: readonly Policy[];
  /** Until Discord has verified an application, only its testers can open its Activity. */
  readonly isVerified: boolean;
  /** The public key of the signatures that Discord's proxy adds. */
  readonly verifyKey: string | null;
}

/** Stands in until just after the login, and for good if Discord cannot be asked then. */
export const unreadApplication: Application = { policies: [], isVerified: false, verifyKey: null };
