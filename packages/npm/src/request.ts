// Turns a verb's arguments into a request.
import { accept, call } from "./call.js";
import { badOption, badUsage } from "./error.js";
import type { Contents, Request } from "./messages.js";
import { checkControl, type Control, snapshot } from "./run.js";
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

const INPUT_NOUNS: Partial<Record<Verb, string>> = {
  generate: 'a kind, such as "sudoku"',
  words: 'a pattern, such as "C?T"',
  clues: 'a word, such as "oboe"',
};

const EXAMPLES: Partial<Record<Verb, string>> = {
  generate: "n: 3",
  convert: 'to: "ipuz"',
  print: "per_page: 2",
};

export const JOIN_ROWS = 'a grid is one string, with "\\n" between its rows';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isResult(input: unknown): input is Record<string, unknown> {
  return isObject(input) && (isObject(input.puzzle) || typeof input.text === "string");
}

/** The text or bytes of one input. */
async function contentsOf(input: unknown): Promise<Contents> {
  if (typeof input === "string" && isFileName(input)) throw badUsage(notText(input));
  if (typeof input === "string") return input;
  if (isResult(input)) return JSON.stringify(input.puzzle ? input : { puzzle: input });
  const bytes = await bytesOf(input);
  if (bytes) return bytes;
  const advice = Array.isArray(input) ? `; ${JOIN_ROWS}` : "";
  throw badUsage(`an input is text, the bytes of a file, or a result that has a puzzle${advice}`);
}

/** The result that stands for an attempt gives its solution, or else its puzzle as it is filled. */
function attemptOf(attempt: unknown): Promise<Contents> {
  if (!isResult(attempt)) return contentsOf(attempt);
  const puzzle = (attempt.puzzle ?? attempt) as Puzzle;
  return contentsOf(attempt.solution ?? puzzle.text);
}

/** One text holds either notation or results, so any other mixture is converted to results. */
async function joined(inputs: unknown[], options: Request, control: Control): Promise<Contents> {
  if (inputs.length === 1) return contentsOf(inputs[0]);
  if (inputs.every((input) => typeof input === "string" && !/^\s*[{<]/.test(input)))
    return (await Promise.all(inputs.map(contentsOf))).join("\n===\n");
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

function nameOf(key: string): string {
  if (/^on_(progress|notice)$/.test(key)) {
    const name = key === "on_progress" ? "onProgress" : "onNotice";
    throw badOption(key, `there is no option '${key}'; write '${name}'`);
  }
  const name = key.replaceAll("-", "_");
  if (/[a-z][A-Z]/.test(name)) {
    const snakeCase = name.replace(/(?=[A-Z])/g, "_").toLowerCase();
    throw badOption(key, `there is no option '${key}'; names are written like '${snakeCase}'`);
  }
  if (name === "verb" || name === "input") throw badOption(key, `there is no option '${key}'`);
  return name === "n" ? "count" : name;
}

async function memberOf([key, value]: [string, unknown]): Promise<[string, unknown]> {
  const name = nameOf(key);
  if (Object.hasOwn(FILE_OPTIONS, name)) return [name, await filesOf(value, name)];
  if (name === "attempt") return [name, await attemptOf(value)];
  if (name === "seed" && Number.isInteger(value) && !Number.isSafeInteger(value))
    throw badOption(name, "a number above 2^53 is not exact; give 'seed' as a bigint or a string");
  return [name, snapshot(value)];
}

/** Separates what the engine takes from the ways to follow and stop it. */
function partsOf(verb: Verb, given: Control = {}): { options: Request; control: Control } {
  if (!isObject(given as unknown))
    throw badUsage(
      `the options of ${verb} are an object, such as { ${EXAMPLES[verb] ?? "timeout: 5"} }`,
    );
  checkControl(given);
  const { signal, onProgress, onNotice, ...rest } = given;
  const members = Object.entries(rest).filter(([, value]) => value !== undefined && value !== null);
  return { options: Object.fromEntries(members), control: { signal, onProgress, onNotice } };
}

async function requestOf(verb: Verb, options: Request): Promise<Request> {
  return { ...Object.fromEntries(await Promise.all(Object.entries(options).map(memberOf))), verb };
}

/** For a verb that makes one file of all its inputs. */
export async function prepareCall(verb: Verb, given: unknown, settings?: Control) {
  const { options, control } = partsOf(verb, settings);
  const [request, input] = await Promise.all([
    requestOf(verb, options),
    joined([given].flat(), options, control),
  ]);
  return { request: { ...request, input }, control };
}

async function inputsOf(
  verb: Verb,
  input: unknown,
  options: Request,
  control: Control,
): Promise<Contents[]> {
  const noun = INPUT_NOUNS[verb];
  const isText = typeof input === "string" && !input.includes("\0");
  if (noun && !isText) throw badUsage(`the first argument of ${verb} is ${noun}`);
  if (noun) return [input as string];
  if (verb !== "check") return Promise.all([input].flat().map(contentsOf));
  if (options.attempt === undefined) throw badUsage("check needs an attempt");
  return Promise.all([joined([input].flat(), options, control), attemptOf(options.attempt)]);
}

export interface Job {
  request: Request;
  inputs: Contents[];
  control: Control;
}

/** For a verb that gives results. The inputs go beside the request, whose own are left empty. */
export async function prepareJob(verb: Verb, input: unknown, settings?: Control): Promise<Job> {
  const { options, control } = partsOf(verb, settings);
  const [request, inputs] = await Promise.all([
    requestOf(verb, verb === "check" ? { ...options, attempt: "" } : options),
    inputsOf(verb, input, options, control),
  ]);
  return { request: { ...request, input: "" }, inputs, control };
}
