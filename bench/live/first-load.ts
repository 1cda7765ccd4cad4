import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { target } from "../figures.ts";
import { withLiveBoard } from "./board.ts";

/** A file that another names, but for one that a script imports only when it needs it, as it does the SDK. */
const namedFile = /(?<!import\()"(?:\.\/)?([\w-]+-[A-Z\d]{8}\.\w+)"/g;
/** A page needs one language before it shows anything, and Finnish is the longer. */
const languageFile = /"\.\/(fi-[A-Z\d]{8}\.js)"/g;

async function download(url: string, encoding: string): Promise<Buffer> {
  const request = get(url, { headers: { "accept-encoding": encoding } });
  const [response] = (await once(request, "response")) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return buffer(response);
}

export function firstLoad(): Promise<boolean[]> {
  return withLiveBoard(async ({ url }) => {
    const names = new Set(["index.html"]);
    const kB = { br: 0, gzip: 0 };
    for (const name of names) {
      const text = (await download(url + name, "identity")).toString();
      for (const pattern of [namedFile, languageFile])
        for (const [, named = ""] of text.matchAll(pattern)) names.add(named);
      for (const encoding of ["br", "gzip"] as const)
        kB[encoding] += (await download(url + name, encoding)).length / 1000;
    }
    console.log([...names].join(", "));
    const sizes = `${kB.br.toFixed(0)} kB with Brotli and ${kB.gzip.toFixed(0)} kB with gzip`;
    return [target(`The first load is ${sizes} (under 150)`, kB.gzip < 150)];
  });
}
