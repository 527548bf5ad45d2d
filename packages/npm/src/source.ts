// Word lists and other files that options take, in the forms that callers give them.
import { badOption } from "./error.js";

/** The bytes of a file. A Node.js Buffer is a Uint8Array, and a browser's File is a Blob. */
export type Bytes = Uint8Array | ArrayBuffer | Blob;

/**
 * A list: its text or bytes, a map from words to scores, or "builtin". In an array, single words
 * that follow each other make one list.
 */
export type Source = string | Bytes | ReadonlyMap<string, number>;

const FILE_NAME =
  /^[.~]*[/\\]\w.*\w\.[a-z]\w+$|\w\.(txt|csv|tsv|jsonl?|dict?|lst|i?puz|jpz|xd|sd[km]|opensudoku|zip)$/;
/** No word starts or ends like this, though a grid may. */
const LIST_NAME = /^([.~]*[/\\]|[a-z]:\\)|\.(txt|csv|dict?)$/i;
const LIST_FORMS = "a list's text or bytes, an array of words, or a Map from words to scores";

/** As text, a file's name would pass for a word, or for a crossword of one row. */
export function isFileName(text: string): boolean {
  if (text.length > 1000 || text.includes("\n")) return false;
  const rows = text.split("/");
  const isGrid = rows.length > 1 && rows.every((row) => row.length === rows[0]?.length);
  return !isGrid && FILE_NAME.test(text);
}

/** Unlike instanceof, this knows an object from another frame, or from a test runner's sandbox. */
function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function notText(name: string): string {
  return `a string is text, and never a file's name; read '${name}' and give its contents`;
}

export async function bytesOf(value: unknown): Promise<Uint8Array | undefined> {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
  if (typeOf(value) === "ArrayBuffer") return new Uint8Array(value as ArrayBuffer).slice();
  if (["Blob", "File"].includes(typeOf(value)))
    return new Uint8Array(await (value as Blob).arrayBuffer());
  return undefined;
}

function isWord(source: unknown): source is string {
  return typeof source === "string" && source !== "builtin" && !source.trimEnd().includes("\n");
}

/** An empty array is an empty list, and not the lack of one. */
function listsAmong(sources: unknown[], option: string): unknown[] {
  const lists: unknown[] = [];
  let words: string[] | undefined;
  for (const source of sources) {
    if (isWord(source)) {
      if (isFileName(source) || LIST_NAME.test(source)) throw badOption(option, notText(source));
      if (!words) lists.push((words = []));
      words.push(source);
    } else {
      words = undefined;
      lists.push(source);
    }
  }
  return lists.length > 0 ? lists : [[]];
}

async function fileOf(list: unknown, option: string): Promise<unknown> {
  if (list === "builtin") return list;
  if (typeof list === "string") return { input: list };
  if (Array.isArray(list) && list.every((word) => typeof word === "string"))
    return { input: list.join("\n") + "\n" };
  if (typeOf(list) === "Map") {
    const lines = Array.from(list as Map<string, number>, (entry) => entry.join(";"));
    return fileOf(lines, option);
  }
  const bytes = await bytesOf(list);
  if (bytes) return bytes;
  throw badOption(option, `'${option}' takes ${LIST_FORMS}`);
}

/** The files of an option, as a request holds them. */
export function filesOf(value: unknown, option: string): Promise<unknown[]> {
  const isSeveral = ["Array", "Set"].includes(typeOf(value));
  const lists = listsAmong(isSeveral ? [...(value as unknown[])] : [value], option);
  return Promise.all(lists.map((list) => fileOf(list, option)));
}
