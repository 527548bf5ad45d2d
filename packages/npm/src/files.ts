// The word lists that an instance has been given, so that one which comes again is not indexed again.
import type { Contents } from "./messages.js";
import { allocated, type Instance, type Pointer } from "./module.js";

interface Kept {
  name: string;
  contents: Contents;
  data: Pointer;
  file: Pointer;
}

const MOST_KEPT = 8;

function isSame(one: Contents, other: Contents): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  if (one.length !== other.length) return false;
  // Byte by byte, a long list would take longer to compare than a grid takes to fill.
  const a = new DataView(one.buffer, one.byteOffset);
  const b = new DataView(other.buffer, other.byteOffset);
  let at = 0;
  for (const end = one.length - 3; at < end && a.getInt32(at, true) === b.getInt32(at, true);)
    at += 4;
  return one.subarray(at, at + 4).every((byte, index) => byte === other[at + index]);
}

export class Files {
  /** The most recently used come last. */
  readonly #kept: Kept[] = [];
  readonly #instance: Instance;

  constructor(instance: Instance) {
    this.#instance = instance;
  }

  /** A cruxel_file that lasts until the next trim. */
  get(name: string, contents: Contents): Pointer {
    const at = this.#kept.findIndex((old) => old.name === name && isSame(old.contents, contents));
    const kept = (at >= 0 && this.#kept.splice(at, 1)[0]) || this.#open(name, contents);
    this.#kept.push(kept);
    return kept.file;
  }

  trim(): void {
    for (const { data, file } of this.#kept.splice(0, this.#kept.length - MOST_KEPT)) {
      this.#instance.exports.cruxel_file_free(file);
      this.#instance.exports.free(data);
    }
  }

  #open(name: string, contents: Contents): Kept {
    const instance = this.#instance;
    const { start, size } = instance.copy(contents);
    const file =
      name === "builtin"
        ? instance.exports.cruxel_file_builtin_words()
        : instance.lend(name, (text) => instance.exports.cruxel_file_new(text, start, size));
    return { name, contents, data: start, file: allocated(file) };
  }
}
