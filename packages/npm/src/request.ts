// Turns a verb's arguments into a request.
import { accept, call } from "./call.js";
import { badOption, badUsage } from "./error.js";
import type { Request } from "./messages.js";
import { type Control, snapshot } from "./run.js";
import type { OptionsOf, Puzzle } from "./schema.js";
import { type Bytes, bytesOf, filesOf, isFileName, notText } from "./source.js";

export type Verb = keyof OptionsOf;

/** A puzzle's text, the bytes of its file, a result that has a puzzle, or that puzzle. */
export type Input = string | Bytes | { readonly puzzle: Puzzle } | Puzzle;
export type Inputs = Input | readonly Input[];

type TakingFiles<Options> = {
  [Name in keyof Options]-?: Blob extends Options[Name] ? Name : never;
}[keyof Options];

/** Its type holds this against the engine's table of options. */
const FILE_OPTIONS: Record<{ [V in Verb]: TakingFiles<OptionsOf[V]> }[Verb], true> = {
  words: true,
  personal: true,
  ban_list: true,
  prefer_list: true,
  clues: true,
  puzzles: true,
  number_words: true,
};

const INPUT_NAMES: Partial<Record<Verb, string>> = {
  generate: "kind",
  words: "pattern",
  clues: "word",
};

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isResult(input: unknown): input is Record<string, unknown> {
  return isObject(input) && (isObject(input.puzzle) || typeof input.text === "string");
}

/** The text or bytes of one input. */
async function contentsOf(input: unknown): Promise<string | Uint8Array> {
  if (typeof input === "string" && isFileName(input)) throw badUsage(notText(input));
  if (typeof input === "string") return input;
  if (isResult(input)) return JSON.stringify(input.puzzle ? input : { puzzle: input });
  const bytes = await bytesOf(input);
  if (bytes) return bytes;
  throw badUsage("an input is text, the bytes of a file, or a result that has a puzzle");
}

/** For an attempt or a file of results, which a request holds only as text. */
async function textOf(input: unknown): Promise<string> {
  const contents = await contentsOf(input);
  if (typeof contents === "string") return contents;
  const byteOrders: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(byteOrders[contents.subarray(0, 2).join()]).decode(contents);
}

function attemptOf(attempt: unknown): Promise<string> {
  if (!isResult(attempt)) return textOf(attempt);
  return textOf(attempt.solution ?? (attempt.puzzle as Puzzle | undefined)?.text ?? attempt.text);
}

/** One text holds either notation or results, so any other mixture is converted to results. */
async function joined(inputs: unknown[], options: Request, control: Control): Promise<string> {
  if (inputs.every((input) => typeof input === "string" && !/^\s*[{<]/.test(input)))
    return (await Promise.all(inputs.map(textOf))).join("\n===\n");
  const { kind, block, symbols, language, keep_letters } = options;
  const reading = { verb: "convert", to: "json", kind, block, symbols, language, keep_letters };
  const lines = inputs.map(async (given) => {
    const input = await contentsOf(given);
    if (isResult(given)) return input as string;
    const reply = await call({ ...reading, input }, { signal: control.signal });
    return accept(reply, control).output?.trimEnd();
  });
  return (await Promise.all(lines)).join("\n");
}

async function inputOf(verb: Verb, input: unknown, options: Request, control: Control) {
  if (!Array.isArray(input)) return contentsOf(input);
  if (input.length === 1) return contentsOf(input[0]);
  if (verb === "merge") return (await Promise.all(input.map(textOf))).join("\n");
  return joined(input, options, control);
}

async function memberOf([key, value]: [string, unknown]): Promise<[string, unknown]> {
  const name = key === "n" ? "count" : key.replaceAll("-", "_");
  if (Object.hasOwn(FILE_OPTIONS, name)) return [name, await filesOf(value, name)];
  if (name === "attempt") return [name, await attemptOf(value)];
  if (name === "verb" || name === "input") throw badOption(name, `there is no option '${name}'`);
  if (name === "seed" && Number.isInteger(value) && !Number.isSafeInteger(value))
    throw badOption(name, "a number above 2^53 is not exact; give 'seed' as a bigint or a string");
  return [name, snapshot(value)];
}

interface Prepared {
  request: Request;
  control: Control;
}

export async function prepare(verb: Verb, input: unknown, given: Control = {}): Promise<Prepared> {
  if (!isObject(given as unknown)) throw badUsage(`the options of ${verb} must be an object`);
  const { signal, onProgress, onNotice, ...rest } = given;
  const control = { signal, onProgress, onNotice };
  const members = Object.entries(rest).filter(([, value]) => value !== undefined && value !== null);
  const name = INPUT_NAMES[verb];
  if (name && typeof input !== "string") throw badUsage(`the ${name} must be a string`);
  const [options, contents] = await Promise.all([
    Promise.all(members.map(memberOf)),
    name ? input : inputOf(verb, input, rest, control),
  ]);
  return {
    request: { ...Object.fromEntries(options), verb, [name ?? "input"]: contents },
    control,
  };
}
