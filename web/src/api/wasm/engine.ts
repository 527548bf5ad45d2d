/** The engine of the static site: the npm package, which runs the library in Web Workers. */
import * as cruxel from "cruxel";
import { fromBase64 } from "../../state/base64";
import type { Engine, List, Listener, MadeFile, Options, Reply } from "../engine";
import { secondsFor } from "../patience";
import { notDownloaded, Problem, problemIn } from "../problem";

const BUILTIN = "builtin";

/** Throws what the package or the printer has thrown, in the page's words. */
function rethrow(error: unknown): never {
  if (!(error instanceof cruxel.CruxelError || error instanceof Problem)) throw error;
  const { message, code, option, line, column } = error;
  throw code === "io-error"
    ? notDownloaded()
    : problemIn({ error: message, code, option, line, column });
}

async function contentsOf(list: List) {
  if (list instanceof Blob) return new Uint8Array(await list.arrayBuffer());
  if (typeof list !== "string" || list === BUILTIN) return list;
  // An imported library may name a list that a server had.
  throw new Problem(`there is no word list '${list}'; choose another under Word list`);
}

async function prepared({ words, ...options }: Options, signal: AbortSignal) {
  const lists = words?.length ? await Promise.all(words.map(contentsOf)) : undefined;
  return { ...options, words: lists, timeout: options.timeout ?? secondsFor(signal) };
}

async function answer(verb: string, options: Options, signal: AbortSignal) {
  const request = { ...(await prepared(options, signal)), verb };
  const reply = await cruxel.call(request, { signal }).catch(rethrow);
  if (reply.error) throw problemIn({ ...reply, error: reply.error });
  return reply;
}

async function convert(options: Options, signal: AbortSignal): Promise<MadeFile> {
  const { output, output_base64 = "", notices = [] } = await answer("convert", options, signal);
  // With no type, some browsers would add an ending of their own to the file's name.
  const type = "application/octet-stream";
  return { file: new Blob([output ?? fromBase64(output_base64)], { type }), notices };
}

async function print(options: Options, signal: AbortSignal): Promise<MadeFile> {
  const { printFile } = await import("../../print").catch(() => Promise.reject(notDownloaded()));
  return printFile(await prepared(options, signal), cruxel.call, signal).catch(rethrow);
}

/** The package takes a verb's input apart from its options. */
function splitInput({ input, input_base64, pattern, word, ...options }: Record<string, unknown>) {
  const given = typeof input_base64 === "string" ? fromBase64(input_base64) : input;
  return [(given ?? pattern ?? word) as cruxel.Input, options] as const;
}

export const engine: Engine = {
  call: <T>(verb: string, options: Options, signal: AbortSignal) =>
    answer(verb, options, signal) as Promise<Reply<T>>,

  async *stream<T>(verb: string, options: Options, signal: AbortSignal, listener: Listener) {
    const [input, rest] = splitInput(await prepared(options, signal));
    try {
      yield* cruxel.stream(verb as "solve", input, {
        ...rest,
        ...listener,
        signal,
      }) as AsyncIterable<T>;
    } catch (error) {
      rethrow(error);
    }
  },

  makeFile: (verb, options, signal) => ({ convert, print })[verb](options, signal),

  async checkList(list, signal) {
    const options = { pattern: "*", limit: 1, words: [list] };
    const { results = [], notices = [] } = await answer("words", options, signal);
    if (!results.some(({ status }) => status === "ok"))
      throw new Problem("the list has no words", { code: "bad-input" });
    return notices;
  },

  listNames: () => Promise.resolve([BUILTIN]),

  about: { label: "Licences", address: "licences.txt" },
};
