import pg from "pg";
import { reasonOf } from "./faults.ts";
import { postgresFailure } from "./postgres-failure.ts";

const thisMachine = /^(localhost|127\.0\.0\.1|\[?::1\]?|\/.*)$/;
const refusesTls = /does not support SSL|SSL routines|pg_hba\.conf/;

/**
 * Settles how to reach another machine if the address has no `sslmode`. As in psql, that is encrypted if the server
 * takes it, with no check of the certificate. The driver has no such mode, so one connection tries it out.
 */
export async function preferTls(url: string, setting = "DATABASE_URL"): Promise<string> {
  if (/[?&]ssl(mode)?=[^&]/.test(url)) return url;
  const { host, ssl } = new pg.Client(url);
  if (ssl || thisMachine.test(host)) return url;
  const withMode = (mode: string): string => `${url}${url.includes("?") ? "&" : "?"}sslmode=${mode}`;
  const client = new pg.Client({ connectionString: withMode("no-verify"), connectionTimeoutMillis: 10_000 });
  client.on("error", () => {});
  try {
    await client.connect();
    return withMode("no-verify");
  } catch (error) {
    if (refusesTls.test(reasonOf(error))) return withMode("disable");
    throw postgresFailure(setting, error);
  } finally {
    void client.end();
  }
}
