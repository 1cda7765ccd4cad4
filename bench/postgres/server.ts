import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { freshDatabaseUrl, postgresServer } from "../../test/support/database.ts";
import { freePort } from "../free-port.ts";

export interface Server {
  /** Of an empty database. */
  readonly url: string;
  /** Null unless it was started here. */
  readonly pid: number | null;
}

const debianFolder = "/usr/lib/postgresql";

/** On the server that TEST_DATABASE_URL names, or else on one of its own, with every setting at its default. */
export async function withServer<Result>(work: (server: Server) => Promise<Result>): Promise<Result> {
  if (postgresServer === null) return withOwnServer(work);
  const url = await freshDatabaseUrl();
  try {
    return await work({ url, pid: null });
  } finally {
    const client = new pg.Client(postgresServer);
    await client.connect();
    await client
      .query(`drop database ${new URL(url).pathname.slice(1)} with (force)`)
      .finally(() => client.end());
  }
}

async function withOwnServer<Result>(work: (server: Server) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "mokki-bench-"));
  const pidFile = join(folder, "postmaster.pid");
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : null;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (name: string, ...args: string[]): void =>
    void execFileSync(programPath(name), ["-D", folder, ...args], { ...owner, cwd: folder, stdio: "pipe" });
  const clear = (): void => {
    if (existsSync(pidFile)) run("pg_ctl", "stop", "--mode=immediate");
    rmSync(folder, { recursive: true, force: true });
  };
  // The server is in a session of its own, so Ctrl-C would not reach it.
  const interrupted = (): never => {
    clear();
    process.exit(130);
  };
  process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
  try {
    const port = await freePort();
    run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C", "--no-sync");
    run("pg_ctl", "start", "--log=log", `--options=-p ${port} -h 127.0.0.1 -k ${folder}`);
    const pid = Number.parseInt(readFileSync(pidFile, "utf8"), 10);
    return await work({ url: `postgres://postgres@127.0.0.1:${port}/postgres`, pid });
  } finally {
    process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
    clear();
  }
}

export function canFindServer(): boolean {
  const folders = (process.env.PATH ?? "").split(":");
  const places = [programPath("initdb"), ...folders.map((folder) => join(folder, "initdb"))];
  return postgresServer !== null || places.some(existsSync);
}

/** Debian keeps these programs off the PATH. */
function programPath(name: string): string {
  const newest = existsSync(debianFolder) && Math.max(...readdirSync(debianFolder).map(Number));
  const path = join(debianFolder, String(newest), "bin", name);
  return existsSync(path) ? path : name;
}

function idOfNobody(kind: "-u" | "-g"): number {
  return Number(execFileSync("id", [kind, "nobody"]));
}
