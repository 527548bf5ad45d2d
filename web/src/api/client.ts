/** The server's verbs. No call returns once its signal is aborted, so no late reply is acted on. */
import { Problem } from "./problem";
import { gather, worthShowing } from "./remarks";
import { brokenOff, jsonOf, post, problemIn, send, type Options, type Refusal } from "./transport";
import type { Description, Info, ListEntry, Notice, Progress, Result } from "./types";
import { withOwnReason } from "./wording";

interface Ending {
  notices?: Notice[];
  truncated?: string;
}

const OUT_OF_TIME = "nothing was found in the time that the server allows";

async function askWithRemarks<T>(verb: string, options: Options, signal: AbortSignal) {
  const response = await post(verb, options, signal);
  const reply = await jsonOf<Ending & { results: T[] }>(response);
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
  const response = await post("words", { ...options, as_read: true, words: [{ input }] }, signal);
  const reply = await jsonOf<Ending & { results: ListEntry[] }>(response);
  signal.throwIfAborted();
  return { entries: reply.results, remarks: gather(signal, reply.notices) };
}

type Line = Partial<Refusal> & Ending & { progress?: Progress; done?: true };

async function* linesOf(response: Response): AsyncGenerator<Line> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  try {
    for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line) as Line;
    }
  } catch {
    brokenOff();
  } finally {
    reader?.cancel().catch(() => undefined);
  }
}

/** A verb's results as they are found. Leaving the loop stops the search. */
export async function* stream<T>(
  verb: string,
  options: Options,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): AsyncGenerator<T> {
  for await (const item of linesOf(await post(verb, options, signal, "application/x-ndjson"))) {
    signal.throwIfAborted();
    gather(signal, item.notices);
    if (item.done) return;
    if (item.error) throw problemIn({ ...item, error: item.error });
    if (item.progress) onProgress?.(item.progress);
    else yield withOwnReason(item as T);
  }
  brokenOff();
}

const DOUBTS: Partial<Record<string, string>> = {
  "several-solutions": "the puzzle has several solutions, so a printed answer is only one of them",
  timeout: "there was no time to prove that the puzzle has only one solution",
};

/** With `allow_multiple` the engine does not look for a second solution, so it is first left out. */
async function postWarily(verb: string, options: Options, signal: AbortSignal) {
  try {
    return { response: await post(verb, { ...options, allow_multiple: undefined }, signal) };
  } catch (error) {
    const doubt = error instanceof Problem && DOUBTS[error.code ?? ""];
    if (!doubt || !options.allow_multiple) throw error;
    return { response: await post(verb, options, signal), doubt: { message: doubt } };
  }
}

export async function fetchFile(verb: "print" | "convert", options: Options, signal: AbortSignal) {
  const { response, doubt } = await postWarily(verb, options, signal);
  const file = await response.blob().catch(brokenOff);
  signal.throwIfAborted();
  // A header's bytes arrive as Latin-1, but these are UTF-8.
  const bytes = Uint8Array.from(response.headers.get("X-Notices") ?? "[]", (c) => c.charCodeAt(0));
  const notices = JSON.parse(new TextDecoder().decode(bytes)) as Notice[];
  if (doubt) notices.unshift(doubt);
  const pageCount = notices.find(({ page_count }) => page_count)?.page_count;
  return { file, pageCount, remarks: gather(signal, notices) };
}

/** The variants of sudoku that the server can generate, from its OpenAPI description. */
export async function listVariants(signal: AbortSignal): Promise<string[]> {
  const { paths } = await jsonOf<Description>(await send("openapi.json", { signal }));
  const { schema } = paths["/v1/generate"].post.requestBody.content["application/json"];
  return schema.properties.variant["x-variants"];
}

/** The names of the word lists that the server was started with. */
export async function listWordLists(signal: AbortSignal): Promise<string[]> {
  const response = await send("v1/wordlists", { signal });
  const { wordlists } = await jsonOf<{ wordlists: { name: string }[] }>(response);
  return wordlists.map(({ name }) => name);
}
