/** The engine's verbs. No call returns once its signal is aborted, so no late reply is acted on. */
import { engine } from "#engine";
import type { FileVerb, Options } from "./engine";
import { Problem, problemIn } from "./problem";
import { gather, worthShowing } from "./remarks";
import type { Info, ListEntry, Notice, Progress, Result } from "./types";
import { withOwnReason } from "./wording";

const OUT_OF_TIME = "nothing was found in the time allowed";

export const { about } = engine;

async function askWithRemarks<T>(verb: string, options: Options, signal: AbortSignal) {
  const reply = await engine.call<T>(verb, options, signal);
  signal.throwIfAborted();
  const [result] = reply.results;
  if (result) return { result: withOwnReason(result), remarks: gather(signal, reply.notices) };
  if (reply.truncated) throw new Problem(OUT_OF_TIME, { code: "timeout" });
  const last = worthShowing(reply.notices).at(-1) ?? { message: "nothing was found" };
  throw problemIn({ ...last, error: last.message });
}

/** The first result of a verb. */
export async function ask<T>(verb: string, options: Options, signal: AbortSignal): Promise<T> {
  return (await askWithRemarks<T>(verb, options, signal)).result;
}

export function describe<T extends Info>(input: string, signal: AbortSignal): Promise<T> {
  return ask<T>("info", { input }, signal);
}

export async function generate(options: Options, signal: AbortSignal) {
  const { result, remarks } = await askWithRemarks<Result>("generate", options, signal);
  if (result.status !== "ok")
    throw new Problem(result.reason ?? OUT_OF_TIME, { code: "incomplete" });
  return { text: result.puzzle.text, remarks };
}

/** The entries that the engine finds in a word list, in their order. */
export async function readList(input: string, options: Options, signal: AbortSignal) {
  const request = { ...options, as_read: true, words: [{ input }] };
  const reply = await engine.call<ListEntry>("words", request, signal);
  signal.throwIfAborted();
  return { entries: reply.results, remarks: gather(signal, reply.notices) };
}

/** Fails unless the engine finds words in a list. */
export async function checkList(list: Blob, signal: AbortSignal): Promise<void> {
  const notices = await engine.checkList(list, signal);
  signal.throwIfAborted();
  gather(signal, notices);
}

/** A verb's results as they are found. Leaving the loop stops the search. */
export async function* stream<T>(
  verb: string,
  options: Options,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): AsyncGenerator<T> {
  const onNotice = (notice: Notice) => gather(signal, [notice]);
  for await (const result of engine.stream<T>(verb, options, signal, { onProgress, onNotice })) {
    signal.throwIfAborted();
    yield withOwnReason(result);
  }
  signal.throwIfAborted();
}

const DOUBTS: Partial<Record<string, string>> = {
  "several-solutions": "the puzzle has several solutions, so a printed answer is only one of them",
  timeout: "there was no time to prove that the puzzle has only one solution",
};

/** With `allow_multiple` the engine does not look for a second solution, so it is first left out. */
async function makeWarily(verb: FileVerb, options: Options, signal: AbortSignal) {
  try {
    return await engine.makeFile(verb, { ...options, allow_multiple: undefined }, signal);
  } catch (error) {
    const doubt = error instanceof Problem && DOUBTS[error.code ?? ""];
    if (!doubt || !options.allow_multiple) throw error;
    const made = await engine.makeFile(verb, options, signal);
    return { ...made, notices: [{ message: doubt }, ...made.notices] };
  }
}

export async function fetchFile(verb: FileVerb, options: Options, signal: AbortSignal) {
  const { file, pageCount, notices } = await makeWarily(verb, options, signal);
  signal.throwIfAborted();
  return { file, pageCount, remarks: gather(signal, notices) };
}

/** The variants of sudoku that the engine can generate. It names them beside any sudoku's facts. */
export async function listVariants(signal: AbortSignal): Promise<string[]> {
  const options = { input: `kind: sudoku\n${"....\n".repeat(4)}`, constraint_types: true };
  return (await ask<{ variants: string[] }>("info", options, signal)).variants;
}

/** The word lists that the engine knows by name. */
export function listWordLists(signal: AbortSignal): Promise<string[]> {
  return engine.listNames(signal);
}
