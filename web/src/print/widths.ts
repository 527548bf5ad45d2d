/** Tells the engine how wide its texts will be, so that it fills its lines and overruns none. */
import { pacer } from "./pace";
import { STYLES } from "./pages";
import { PIECE, Typesetter } from "./typesetter";

/** What the engine may add to the user's text: its headings, rules and signs, in any language. */
const ENGINES_OWN = String.fromCharCode(
  ...Array.from({ length: 0x100 }, (_, code) => code),
  ...[0x132, 0x133, 0x152, 0x153, 0x2013, 0x2014, 0x2018, 0x2019, 0x201c, 0x201d, 0x201e],
  ...[0x2022, 0x2026, 0x202b, 0x202c, 0x2212],
);

/** Letters that join or combine, so that a word is not as wide as the sum of them. */
const JOINING = /[\u0600-\u0eff]|\p{M}/u;

const graphemes = new Intl.Segmenter();

function partsOf(text: string): Set<string> {
  const parts = new Set(`${ENGINES_OWN}${text}${text.toUpperCase()}`.replace(/\p{Cc}/gu, ""));
  for (const word of new Set(text.match(PIECE))) {
    if (!JOINING.test(word) || /\p{Cc}/u.test(word)) continue;
    parts.add(word);
    for (const { segment } of graphemes.segment(word)) parts.add(segment);
  }
  return parts;
}

/** Lines of the table, by their texts. A preview asks for nearly the same ones after every key. */
const known = new Map<string, string>();

async function lineFor(part: string, setter: Typesetter): Promise<string> {
  const lines = await Promise.all(STYLES.map((style) => setter.set(part, style)));
  return `${lines.map(({ width }) => Math.ceil(width * 1000)).join(" ")} ${part}\n`;
}

/** The `widths` of a request in which the user wrote `text`. */
export async function widthsFor(text: string, signal: AbortSignal): Promise<string> {
  const setter = new Typesetter();
  const pace = pacer(signal);
  let table = "";
  for (const part of partsOf(text)) {
    await pace();
    const line = known.get(part) ?? (await lineFor(part, setter));
    known.set(part, line);
    table += line;
  }
  return table;
}
