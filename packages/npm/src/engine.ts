// Answers orders with an instance of the module, on the thread that it is called on.
import { fromBase64, toBase64 } from "./base64.js";
import { noMemory } from "./error.js";
import { Files } from "./files.js";
import type { Order, Request } from "./messages.js";
import { allocated, type Instance, type Pointer } from "./module.js";

/** Parsing a longer reply could exhaust JavaScript's heap, which nothing can catch. */
export const LONGEST_REPLY = 1 << 27;
export const TOO_LONG = "the results are too many to hold at once; use stream";

/** The contents of a file in a request, or undefined if the engine should judge the value. */
function contentsOf(value: unknown): string | Uint8Array | undefined {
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

function toJson(request: Request): string {
  const { input, ...others } = request;
  // The engine's JSON reader refuses a NUL and half a surrogate pair, and could name no place.
  const isRaw = typeof input === "string" && /[\0\p{Cs}]/u.test(input);
  const bytes = isRaw ? new TextEncoder().encode(input) : input;
  const plain =
    bytes instanceof Uint8Array ? { ...others, input_base64: toBase64(bytes) } : request;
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

  /** The reply, in JSON. */
  answer({ mode, request }: Order): string {
    const { exports } = this.#instance;
    const options = allocated(exports.cruxel_options_new());
    const named = this.#attachFiles(request, options);
    const reply =
      mode === "batch" ? this.#solveBatch(named, options) : this.#call(named, options, mode);
    exports.cruxel_options_free(options);
    this.#files.trim();
    return reply;
  }

  #call(request: Request, options: Pointer, mode: Order["mode"]): string {
    const instance = this.#instance;
    const reply = instance.lend(toJson(request), (json) =>
      allocated(instance.exports.call(options, json, mode === "stream")),
    );
    if (instance.terminated(reply).length > LONGEST_REPLY) throw noMemory(TOO_LONG);
    const json = instance.text(reply);
    instance.exports.cruxel_free(reply);
    return json;
  }

  #solveBatch({ input, ...settings }: Request, options: Pointer): string {
    const instance = this.#instance;
    const set = (name: string, value: unknown): boolean =>
      instance.lend(name, (key) =>
        instance.lend(String(value), (text) => instance.exports.set_option(options, key, text)),
      );
    instance.said = { notices: [] };
    // Files have been attached, and stand here as their names.
    const areSet = Object.entries(settings).every(([name, values]) =>
      [values]
        .flat()
        .every(
          (value) =>
            name === "verb" ||
            (this.#takesFiles(name) && typeof value === "string") ||
            set(name, value),
        ),
    );
    if (areSet)
      instance.lend(input as string | Uint8Array, (start, size) => {
        instance.exports.solve_batch(options, start, size);
      });
    const { notices, error } = instance.said;
    return JSON.stringify(error ? { ...error, error: error.message } : { notices });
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
