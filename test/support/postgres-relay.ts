import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Says what becomes of the reply that ends a round trip. By then the server has done what was asked. */
type Interference = (roundTrip: number) => "cut" | Promise<void> | undefined;

/** The network between the bot and PostgreSQL, on the loopback. It cannot read an encrypted connection. */
export interface Relay {
  readonly url: string;
  /** So far: each time that the server said it was ready for more, also after connecting. */
  roundTrips: number;
  /** Added to each round trip. */
  delayMs: number;
  interfere: Interference | null;
  close(): void;
}

const readyForQuery = "Z".charCodeAt(0);

export async function startRelay(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const clients = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect(target);
    clients.add(client);
    client.pipe(server);
    client.on("error", () => {}).on("close", () => server.destroy());
    let sent: Promise<unknown> = Promise.resolve();
    server.on("error", () => {}).on("close", () => sent.then(() => client.end()));
    inReplies(server, (reply, isReady) => {
      const fate = isReady ? relay.interfere?.(relay.roundTrips + 1) : undefined;
      if (isReady) relay.roundTrips++;
      if (fate === "cut") return void client.destroy();
      const delay = relay.delayMs > 0 && new Promise((done) => setTimeout(done, relay.delayMs));
      sent = Promise.all([sent, fate, delay]).then(() => client.write(reply));
    });
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  url.host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const close = (): void => {
    listener.close();
    for (const client of clients) client.destroy();
  };
  const relay: Relay = { url: url.href, roundTrips: 0, delayMs: 0, interfere: null, close };
  return relay;
}

/** Hands on whole messages, each of which is a type and a length. */
function inReplies(server: Socket, take: (reply: Buffer, isReady: boolean) => void): void {
  let bytes = Buffer.alloc(0);
  server.on("data", (chunk: Buffer) => {
    bytes = Buffer.concat([bytes, chunk]);
    let [end, isReady] = [0, false];
    while (end + 5 <= bytes.length && end + 1 + bytes.readInt32BE(end + 1) <= bytes.length) {
      isReady ||= bytes[end] === readyForQuery;
      end += 1 + bytes.readInt32BE(end + 1);
    }
    if (end > 0) take(bytes.subarray(0, end), isReady);
    bytes = bytes.subarray(end);
  });
}
