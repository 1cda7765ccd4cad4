import { Failure } from "../../common/failure.ts";
import { hideSecrets } from "../../common/secrets.ts";
import { reasonOf } from "./faults.ts";

/** The first whose pattern fits the error's code or its words. */
const cures: readonly (readonly [RegExp, string])[] = [
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    "The server's certificate is for another name. Use that name as the host, or write " +
      "sslmode=verify-ca&sslrootcert=FILE to check only who signed it.",
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    "Renew the server's certificate, or set this machine's clock. sslmode=no-verify encrypts without checking it.",
  ],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    "The server's certificate is not signed by an authority that Node trusts. Add sslrootcert=FILE with the " +
      "provider's CA certificate to the address, or write sslmode=no-verify to encrypt without checking it.",
  ],
  [
    /does not support SSL/,
    "Switch SSL on in the server, or write sslmode=disable if the network is your own.",
  ],
  [
    /no encryption|SSL off|(SSL|TLS).* required|insecure/i,
    "If the server takes only encrypted connections, add ?sslmode=require to the address. Otherwise let this " +
      "machine in, in pg_hba.conf.",
  ],
  [
    /password must be a|empty password/,
    "The server asks for a password. Put it in the address, or in PGPASSWORD.",
  ],
  [/no PostgreSQL user name/, "Name the user in the address, or in PGUSER."],
  [
    /^28P01/,
    "Check the user and the password. In an address, write % as %25. Under Docker's --env-file, PGPASSWORD " +
      "takes no quotes.",
  ],
  [/^28000/, "Check that the user exists, and that pg_hba.conf lets it in from this machine."],
  [/^3D000/, "Check the database's name, or create it: createdb --owner USER DATABASE."],
  [/^42501/, "Make this user the owner of the database and its tables."],
  [/^25006/, "Name the primary server, not a read-only replica."],
  [/ENOTFOUND|EAI_AGAIN/, "Check the host's name. The name of a container works only on its own network."],
];

const anyCure =
  "Check that the server is running, that the address, user and password are right, and that the user owns the database.";

/** `setting` is what to call the address. The address itself is left out, as it may hold a password. */
export function postgresFailure(setting: string, error: unknown): Failure {
  const reason = hideSecrets(reasonOf(error));
  const { code, cause } = error as { code?: unknown; cause?: { code?: unknown } };
  const cure = cures.find(([sign]) => sign.test(`${code ?? cause?.code} ${reason}`))?.[1] ?? anyCure;
  return new Failure(`${setting} names a PostgreSQL database that cannot be used (${reason}). ${cure}`);
}
