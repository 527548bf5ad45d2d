// A function for each verb, and the stream of any.
import { fromBase64 } from "./base64.js";
import { accept } from "./call.js";
import { LONGEST_REPLY, TOO_LONG } from "./engine.js";
import { badUsage, CruxelError, noMemory } from "./error.js";
import type { Request } from "./messages.js";
import {
  type Input,
  type Inputs,
  type Job,
  JOIN_ROWS,
  prepareCall,
  prepareJob,
  type Verb,
} from "./request.js";
import { type Control, finish, notify, type Reply, run } from "./run.js";
import type * as Schema from "./schema.js";
import type { Kind, Notice, OptionsOf, Page, Result, ResultOf } from "./schema.js";

/** The other forms that an option may have here, beside those of JSON. */
type Wider<Name, Value> = Name extends "seed"
  ? bigint
  : Name extends "attempt"
    ? Input
    : Value extends (infer Item)[]
      ? readonly Item[]
      : never;

/** What a verb takes: the engine's options, and the ways to follow and stop it. */
export type Options<V extends Verb> = {
  [Name in keyof OptionsOf[V]]?: OptionsOf[V][Name] | Wider<Name, OptionsOf[V][Name]> | undefined;
} & Control;

/** Options that certainly ask for several results, or certainly do not. */
type Several<Names extends string> = { all: true } | { [N in Names]: Record<N, number> }[Names];
type One<Names extends string> = { all?: false | undefined } & Partial<Record<Names, undefined>>;
type Limits = "limit" | "alternatives";
type Counts = "n" | "count";

function linesOf(text: string): string[] {
  return text.split("\n").slice(0, -1);
}

function parse(line: string): Result {
  return JSON.parse(line) as Result;
}

/** Whether the request gives a list, which for two verbs shows only in the results. */
function givesList(request: Request, first: Result | undefined): boolean {
  if (request.verb === "suggest") return request.slot !== undefined || first?.kind === "crossword";
  if (request.verb === "merge") return first?.number !== undefined;
  return (
    ["words", "clues", "split"].includes(request.verb as string) ||
    [true, "true"].includes(request.all as boolean) ||
    ["limit", "alternatives", "count"].some((name) => request[name] !== undefined)
  );
}

function lackOfResult(notices: Notice[]): CruxelError {
  const cause = notices.findLast(({ code }) => code === "timeout" || code === "incomplete");
  return new CruxelError(cause ?? { message: "there is no result", code: "incomplete" });
}

async function gather(verb: Verb, job: Job): Promise<unknown> {
  const { request, inputs, control } = job;
  const results: Result[] = [];
  // They are held back, since one may turn out to be the error.
  const notices: Notice[] = [];
  const holding = { ...control, onNotice: (notice: Notice) => void notices.push(notice) };
  let size = 0;
  await finish({ mode: "stream", request, inputs }, holding, (text) => {
    if ((size += text.length) > LONGEST_REPLY) throw noMemory(TOO_LONG);
    for (const line of linesOf(text)) results.push(parse(line));
    if (results.length > 1 && !givesList(request, results[0]))
      throw badUsage(`the input has several puzzles; use stream("${verb}", input)`);
  });
  const isList = givesList(request, results[0]);
  if (!isList && !results[0]) throw lackOfResult(notices);
  for (const notice of notices) notify(notice, control);
  return isList ? results : results[0];
}

function answer(verb: Verb, input: unknown, options?: Control): Promise<unknown> {
  let isLoopedOver = false;
  const result = prepareJob(verb, input, options).then((job) => {
    if (Array.isArray(input) && verb !== "merge")
      throw badUsage(
        `${verb} takes one puzzle, and stream("${verb}", inputs) several; ${JOIN_ROWS}`,
      );
    return isLoopedOver ? undefined : gather(verb, job);
  });
  // JavaScript's own error would not name the way out, and would leave the search running.
  return Object.defineProperty(result, Symbol.asyncIterator, {
    value() {
      isLoopedOver = true;
      result.catch(() => undefined);
      throw badUsage(`${verb} gives a promise; loop over stream("${verb}", ...) instead`);
    },
  });
}

async function fileReply(verb: Verb, input: Inputs, options?: Control): Promise<Reply> {
  const { request, control } = await prepareCall(verb, input, options);
  return accept(await finish({ mode: "call", request }, control), control);
}

/**
 * Any verb's results as they are found, for any number of puzzles. The search waits for a slow
 * reader, and stops when the loop is left. A puzzle that cannot be read has the status "invalid".
 */
export async function* stream<V extends keyof ResultOf>(
  verb: V,
  input: Inputs,
  options?: Options<V> & (V extends "check" ? { attempt: Input } : unknown),
): AsyncGenerator<Result, void> {
  if (["convert", "print"].includes(verb))
    throw badUsage(`${verb} has no results to stream; call it as a function`);
  const { request, inputs, control } = await prepareJob(verb, input, options);
  if (inputs.length === 0) return;
  for await (const output of run({ mode: "stream", request, inputs }, control)) {
    if (typeof output !== "string") return;
    for (const line of linesOf(output)) {
      if (control.signal?.aborted) throw control.signal.reason;
      yield parse(line);
    }
  }
}

/** A solution, and whether it is the only one. A list with `all`, `limit` or `alternatives`. */
export function solve(
  input: Input,
  options?: Options<"solve"> & One<Limits>,
): Promise<Schema.SolveResult>;
export function solve(
  input: Input,
  options: Options<"solve"> & Several<Limits>,
): Promise<Schema.SolveResult[]>;
export function solve(
  input: Input,
  options?: Options<"solve">,
): Promise<Schema.SolveResult | Schema.SolveResult[]>;
export function solve(input: Input, options?: Control): Promise<unknown> {
  return answer("solve", input, options);
}

/** The exact number of solutions, as the decimal string `count`. */
export function count(input: Input, options?: Options<"count">): Promise<Schema.CountResult> {
  return answer("count", input, options) as Promise<Schema.CountResult>;
}

/** Whether the attempt is correct, wrong or incomplete, and in which places. */
export function check(
  input: Input,
  attempt: Input,
  options?: Options<"check">,
): Promise<Schema.CheckResult> {
  const members = { ...options, attempt };
  return answer("check", input, members) as Promise<Schema.CheckResult>;
}

/** The steps that a person would take. With `next`, only those of one hint. */
export function explain(input: Input, options?: Options<"explain">): Promise<Schema.ExplainResult> {
  return answer("explain", input, options) as Promise<Schema.ExplainResult>;
}

/** How hard the puzzle is. */
export function rate(input: Input, options?: Options<"rate">): Promise<Schema.RateResult> {
  return answer("rate", input, options) as Promise<Schema.RateResult>;
}

/** A new puzzle with its solution. A list with `n`, `count` or `all`. */
export function generate(
  kind: Kind,
  options?: Options<"generate"> & One<Counts>,
): Promise<Schema.GenerateResult>;
export function generate(
  kind: Kind,
  options: Options<"generate"> & Several<Counts>,
): Promise<Schema.GenerateResult[]>;
export function generate(
  kind: Kind,
  options?: Options<"generate">,
): Promise<Schema.GenerateResult | Schema.GenerateResult[]>;
export function generate(kind: Kind, options?: Control): Promise<unknown> {
  return answer("generate", kind, options);
}

/** The words that match the pattern, best first. */
export function words(pattern: string, options?: Options<"words">): Promise<Schema.WordsResult[]> {
  return answer("words", pattern, options) as Promise<Schema.WordsResult[]>;
}

/** Clues for the word. */
export function clues(word: string, options?: Options<"clues">): Promise<Schema.CluesResult[]> {
  return answer("clues", word, options) as Promise<Schema.CluesResult[]>;
}

/** For a crossword, a list of words that lead to a fill. Otherwise the values that each cell has. */
export function suggest(
  input: Input,
  options: Options<"suggest"> & { slot: string },
): Promise<Schema.SuggestResult[]>;
export function suggest(
  input: Input,
  options?: Options<"suggest">,
): Promise<Schema.SuggestResult | Schema.SuggestResult[]>;
export function suggest(input: Input, options?: Control): Promise<unknown> {
  return answer("suggest", input, options);
}

/** The puzzle's size, title, statistics and faults. */
export function info(input: Input, options?: Options<"info">): Promise<Schema.InfoResult> {
  return answer("info", input, options) as Promise<Schema.InfoResult>;
}

/** The puzzles in the format `to`, such as "ipuz": a string, or bytes if it is not text. */
export async function convert(
  input: Inputs,
  options?: Options<"convert">,
): Promise<string | Uint8Array> {
  const { output, output_base64 = "" } = await fileReply("convert", input, options);
  return output ?? fromBase64(output_base64);
}

/** Pages, each with its `svg`, or with its `shapes` if `to` is "shapes". */
export async function print(input: Inputs, options?: Options<"print">): Promise<Page[]> {
  return (await fileReply("print", input, options)).pages ?? [];
}

/** One search as parts, each of which is an input for `solve` or `count`. */
export function split(input: Input, options?: Options<"split">): Promise<Schema.SplitResult[]> {
  return answer("split", input, options) as Promise<Schema.SplitResult[]>;
}

/** The results of a search's parts, joined. A list if they list their solutions. */
export function merge(
  results: Inputs,
  options?: Options<"merge">,
): Promise<Schema.MergeResult | Schema.MergeResult[]> {
  return answer("merge", results, options) as Promise<Schema.MergeResult>;
}
