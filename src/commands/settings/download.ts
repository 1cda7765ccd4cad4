import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { exportData } from "../../services/players.ts";
import type { Answer, Context, Upload } from "../contract.ts";
import { postPrivately, screen } from "../ui/answers.ts";
import { download, text } from "../ui/components.ts";

/** Discord takes files of 10 MB. */
const largestPlainFile = 8_000_000;

export async function downloadData(context: Context): Promise<Answer> {
  const data = Buffer.from(JSON.stringify(await exportData(context), null, 1));
  const upload: Upload =
    data.length <= largestPlainFile
      ? { name: "mokki-data.json", data }
      : { name: "mokki-data.json.gz", data: await promisify(gzip)(data) };
  return postPrivately(screen([text(context.say.settings.data.downloaded), download(upload)], [upload]));
}
