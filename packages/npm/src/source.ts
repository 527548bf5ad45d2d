// Word lists and other files that options take, in the forms that callers give them.
import { badOption } from "./error.js";
import { snapshot } from "./run.js";

/** The bytes of a file. A Node.js Buffer is a Uint8Array, and a browser's File is a Blob. */
export type Bytes = Uint8Array | ArrayBuffer | Blob;

/**
 * A list: its text or bytes, a map from words to scores, or "builtin". In an array, single words
 * that follow each other make one list.
 */
export type Source = string | Bytes | ReadonlyMap<string, number>;

const FILE_NAME = /^[.~]*[/\\]\w.*\.\w+$|\.(txt|csv|tsv|jsonl?|dict?|lst|i?puz|jpz|xd|sd[km])$/;

/** As text, a file's name would pass for a word, or for a crossword of one row. */
export function isFileName(text: string): boolean {
  return text.length < 1000 && !text.includes("\n") && FILE_NAME.test(text);
}

export function notText(name: string): string {
  return `a string is text, and never a file's name; read '${name}' and give its contents`;
}

export async function bytesOf(value: unknown): Promise<Uint8Array | undefined> {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
  if (value instanceof ArrayBuffer) return new Uint8Array(value).slice();
  if (value instanceof Blob) return new Uint8Array(await value.arrayBuffer());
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
      if (isFileName(source)) throw badOption(option, notText(source));
      if (!words) lists.push((words = []));
      words.push(source);
    } else {
      words = undefined;
      lists.push(source);
    }
  }
  return lists.length > 0 ? lists : [[]];
}

async function fileOf(list: unknown): Promise<unknown> {
  if (list === "builtin") return list;
  if (typeof list === "string") return { input: list };
  if (Array.isArray(list)) return { input: list.join("\n") + "\n" };
  if (list instanceof Map) return fileOf([...list].map((entry) => entry.join(";")));
  return (await bytesOf(list)) ?? snapshot(list);
}

/** The files of an option, as a request holds them. */
export function filesOf(value: unknown, option: string): Promise<unknown[]> {
  const sources =
    Array.isArray(value) || value instanceof Set ? [...(value as unknown[])] : [value];
  return Promise.all(listsAmong(sources, option).map(fileOf));
}
