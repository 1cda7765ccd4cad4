import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { TLSSocket } from "node:tls";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { loadSettings } from "../../src/settings/index.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { freshPath } from "../support/database.ts";

const sslRequestLength = 8;
const [key, certificate] = [freshPath("key.pem"), freshPath("certificate.pem")];

/** PostgreSQL's ErrorResponse for a database that does not exist: proof that the handshake was passed. */
function noSuchDatabase(): Buffer {
  const fields = Buffer.from("SFATAL\0C3D000\0Mno such database\0\0");
  return Buffer.concat([Buffer.from([0x45, 0, 0, 0, fields.length + 4]), fields]);
}

function agreeToEncrypt(socket: Socket): void {
  socket.on("error", () => {});
  socket.once("data", (first) => {
    if (first.length !== sslRequestLength) return void socket.end();
    socket.write("S");
    const secure = new TLSSocket(socket, {
      isServer: true,
      key: readFileSync(key),
      cert: readFileSync(certificate),
    });
    secure.on("error", () => {}).once("data", () => secure.end(noSuchDatabase()));
  });
}

describe.runIf(spawnSync("openssl", ["version"]).status === 0)(
  "a self-signed certificate for another name",
  () => {
    const server = createServer(agreeToEncrypt);

    beforeAll(async () => {
      const request =
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=db.invalid";
      execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
        stdio: "ignore",
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
    });

    test("with no sslmode, another machine is reached encrypted if it offers that, and else in plain", async () => {
      const refuseToEncrypt = (socket: Socket): void => {
        socket.on("error", () => {});
        socket.once("data", (first) =>
          socket.end(first.length === sslRequestLength ? "N" : noSuchDatabase()),
        );
      };
      for (const serve of [agreeToEncrypt, refuseToEncrypt]) {
        // Still loopback, under an address that is not taken for this machine's.
        const other = createServer(serve).listen(0, "127.0.0.2");
        onTestFinished(() => void other.close());
        await once(other, "listening");
        const url = `postgres://mokki:sauna@127.0.0.2:${(other.address() as AddressInfo).port}/mokki`;
        await expect(openDatabase(url)).rejects.toThrow(/no such database/);
        if (serve === agreeToEncrypt)
          await expect(openDatabase(`${url}?sslmode=disable`)).rejects.not.toThrow(/no such database/);
      }
    });

    afterAll(() => void server.close());

    test.each([
      ["sslmode=require", /self.signed certificate.*sslrootcert=FILE.*sslmode=no-verify/],
      ["sslmode=require&sslrootcert=FILE", /certificate is for another name.*verify-ca/],
      ["sslmode=verify-ca&sslrootcert=FILE", /no such database.*createdb/],
      ["sslmode=no-verify", /no such database.*createdb/],
    ])("with %s gives %s, and no warning", async (options, outcome) => {
      const warn = vi.spyOn(process, "emitWarning");
      const { port } = server.address() as AddressInfo;
      const DATABASE_URL = `postgres://mokki:sauna@127.0.0.1:${port}/mokki?${options.replace("FILE", certificate)}`;
      const { databaseUrl } = loadSettings(freshPath(".env"), { DATABASE_URL });
      await expect(openDatabase(databaseUrl)).rejects.toThrow(outcome);
      expect(warn).not.toHaveBeenCalled();
    });
  },
);
