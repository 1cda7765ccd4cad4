import { once } from "node:events";
import { get, type OutgoingHttpHeaders } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { type Playground, startPlayground } from "../../src/playground/index.ts";

let playground: Playground;

beforeAll(async () => {
  playground = await startPlayground({ port: 0 });
});

afterAll(() => playground.close());

async function statusOf(path: string, headers: OutgoingHttpHeaders = {}): Promise<number> {
  const [response] = await once(get(playground.url + path, { headers }), "response");
  return response.resume().statusCode;
}

function connect(path: string, headers: OutgoingHttpHeaders = {}): WebSocket {
  return new WebSocket(playground.url.replace("http", "ws") + path, { headers });
}

test("the page, its script and its styles are served on 127.0.0.1, and nothing else", async () => {
  expect(playground.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const statuses = await Promise.all(
    ["/", "/main.js", "/page.css", "/package.json"].map((path) => statusOf(path)),
  );
  expect(statuses).toEqual([200, 200, 200, 404]);
});

test("localhost is its own name too", async () => {
  const host = `localhost:${new URL(playground.url).port}`;
  expect(await statusOf("/", { host, origin: `http://${host}` })).toBe(200);
});

describe.each([
  ["host name", { host: "elsewhere.invalid" }],
  ["origin", { origin: "http://elsewhere.invalid" }],
])("a foreign %s", (_name, headers) => {
  test.each(["/", "/api/v10/gateway/bot"])("is refused at %s", async (path) => {
    expect(await statusOf(path, headers)).toBe(403);
  });

  test.each(["/live", "/gateway"])("is refused a socket at %s", async (path) => {
    await expect(once(connect(path, headers), "open")).rejects.toThrow("403");
  });
});

test("the page's socket is closed on a message that the page would not send", async () => {
  const socket = connect("/live");
  await once(socket, "open");
  socket.send("{");
  expect((await once(socket, "close"))[0]).toBe(1003);
});

test("a port in use rejects with the system's error", async () => {
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ port })).rejects.toMatchObject({ code: "EADDRINUSE" });
});
