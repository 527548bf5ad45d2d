/**
 * A shared link ends in #share/VERSION/DATA. In version 1, DATA is the puzzle's text as UTF-8 in
 * base64url. In version 2 it is the text's checksum, then the text deflated and in base64url.
 */
import { Problem } from "../api/problem";
import { fromBase64, toBase64 } from "./base64";
import { checksum } from "./checksum";
import { SHARE_PREFIX } from "./route";

const VERSION = 2;
const SUM_LENGTH = checksum("").length;
const MOST_BYTES = 16 << 20;
const CUT_SHORT = "this link is cut short or damaged; ask for it again, and copy all of it";

async function through(filter: CompressionStream | DecompressionStream, input: BlobPart) {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_BYTES) throw new Problem("this is too large for a link");
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([input]).stream().pipeThrough(filter).pipeThrough(limit);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function linkTo(text: string): Promise<string> {
  const data = toBase64(await through(new CompressionStream("deflate-raw"), text))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return new URL(`${SHARE_PREFIX}${VERSION}/${checksum(text)}${data}`, location.href).href;
}

const decoded = (bytes: Uint8Array) => new TextDecoder("utf-8", { fatal: true }).decode(bytes);

async function readData(version: string, data: string) {
  if (version === "1") {
    const text = decoded(fromBase64(data));
    // The page ended every text with a line break, and that is all there is to go by.
    const doubt = "this link may be cut short, so check that the puzzle is whole";
    return text ? { text, remarks: text.endsWith("\n") ? [] : [doubt] } : undefined;
  }
  const packed = fromBase64(data.slice(SUM_LENGTH));
  const text = decoded(await through(new DecompressionStream("deflate-raw"), packed));
  return data.startsWith(checksum(text)) ? { text, remarks: [] } : undefined;
}

export async function readLink(link: string): Promise<{ text: string; remarks: string[] }> {
  // A mail program may fold a link, or take in the punctuation after it.
  const whole = link.slice(SHARE_PREFIX.length).replaceAll(/%20|%0A|%0D|([.,;!)]|%3E)+$/gi, "");
  const [version = "", data = ""] = whole.split("/");
  if (Number(version) > VERSION) throw new Problem("this link needs a newer version of cruxel");
  const read = await readData(version, data).catch(() => undefined);
  if (!read) throw new Problem(CUT_SHORT);
  return read;
}
