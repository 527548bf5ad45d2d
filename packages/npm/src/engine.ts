// Answers orders with an instance of the module, on the thread that it is called on.
import { fromBase64, toBase64 } from "./base64.js";
import { noMemory } from "./error.js";
import { Files } from "./files.js";
import type { Contents, Order, Request } from "./messages.js";
import { allocated, type Instance, type Pointer } from "./module.js";

/** Parsing a longer reply could exhaust JavaScript's heap, which nothing can catch. */
export const LONGEST_REPLY = 1 << 27;
export const TOO_LONG = "the results are too many to hold at once; use stream";

/** The contents of a file in a request, or undefined if the engine should judge the value. */
function contentsOf(value: unknown): Contents | undefined {
  if (value instanceof Uint8Array) return value;
  if (typeof value !== "object" || !value || Object.keys(value).length !== 1) return undefined;
  const { input, input_base64 } = value as Request;
  if (typeof input === "string") return input;
  try {
    return typeof input_base64 === "string" ? fromBase64(input_base64) : undefined;
  } catch {
    return undefined;
  }
}

/** JSON would write these as null or not at all, and the engine reads a number from text too. */
function spellNumbers(_key: string, value: unknown): unknown {
  const isOdd = typeof value === "bigint" || (typeof value === "number" && !isFinite(value));
  return isOdd ? String(value) : value;
}

/** The member for contents that JSON cannot hold as they are, or undefined for any other value. */
function inBase64(contents: unknown): Request | undefined {
  // The engine's JSON reader refuses a NUL and half a surrogate pair, and could name no place.
  const isRaw = typeof contents === "string" && /[\0\p{Cs}]/u.test(contents);
  const bytes = isRaw ? new TextEncoder().encode(contents) : contents;
  return bytes instanceof Uint8Array ? { input_base64: toBase64(bytes) } : undefined;
}

function toJson({ input, attempt, ...others }: Request): string {
  const plain = {
    ...others,
    ...(inBase64(input) ?? { input }),
    attempt: inBase64(attempt) ?? attempt,
  };
  return JSON.stringify(plain, spellNumbers);
}

export class Engine {
  readonly #instance: Instance;
  readonly #files: Files;

  constructor(instance: Instance) {
    this.#instance = instance;
    this.#files = new Files(instance);
  }

  get memorySize(): number {
    return this.#instance.memorySize;
  }

  /** The reply, in JSON. That of a stream or a batch is empty, as the host has had it all. */
  answer(order: Order): string {
    const { exports } = this.#instance;
    const files = allocated(exports.cruxel_options_new());
    const json = toJson(this.#attachFiles(order.request, files));
    let reply = "{}";
    if (order.mode === "call") reply = this.#call(json, files);
    else this.#run(json, files, order);
    exports.cruxel_options_free(files);
    this.#files.trim();
    return reply;
  }

  #call(request: string, files: Pointer): string {
    const instance = this.#instance;
    const reply = instance.lend(request, (json) => allocated(instance.exports.call(files, json)));
    if (instance.terminated(reply).length > LONGEST_REPLY) throw noMemory(TOO_LONG);
    const json = instance.text(reply);
    instance.exports.cruxel_free(reply);
    // Throwing ends the worker, whose kept lists might leave no room for the next call either.
    if (json.startsWith('{"error"') && json.includes('"code":"no-memory"')) throw noMemory();
    return json;
  }

  #run(request: string, files: Pointer, { mode, request: { verb }, inputs = [] }: Order): void {
    const instance = this.#instance;
    const copies = inputs.map((input) => instance.copy(input));
    const table = Uint32Array.from(copies.flatMap(({ start, size }) => [start, size]));
    instance.lend(request, (json, size) =>
      instance.lend(String(verb), (name) =>
        instance.lend(new Uint8Array(table.buffer), (spans) =>
          instance.exports.run(files, json, size, name, spans, inputs.length, mode === "batch"),
        ),
      ),
    );
    for (const { start } of copies) instance.exports.free(start);
  }

  #takesFiles(name: string): boolean {
    return this.#instance.lend(name, (text) => this.#instance.exports.takes_files(text));
  }

  /** Moves the request's files to the options, and leaves their names in the request. */
  #attachFiles(request: Request, options: Pointer): Request {
    const members = Object.entries(request).map(([option, value]): [string, unknown] => {
      if (value === undefined || value === null || !this.#takesFiles(option))
        return [option, value];
      const files: unknown[] = [value].flat();
      const name = (index: number): string => (files.length > 1 ? `${option}[${index}]` : option);
      return [option, files.map((file, index) => this.#attach(options, option, name(index), file))];
    });
    return Object.fromEntries(members);
  }

  #attach(options: Pointer, option: string, name: string, value: unknown): unknown {
    const isBuiltin = value === "builtin";
    const contents = isBuiltin ? "" : contentsOf(value);
    if (contents === undefined) return value;
    const instance = this.#instance;
    const file = this.#files.get(isBuiltin ? value : name, contents);
    if (
      instance.lend(option, (key) => instance.exports.cruxel_options_attach(options, key, file, 0))
    )
      throw noMemory();
    return isBuiltin ? value : name;
  }
}
