/** What the engine knows of a word. */
import { stream } from "../api/client";
import type { Options } from "../api/engine";
import type { FoundClue, Suggestion } from "../api/types";

const MOST_CLUES = 8;

async function listAll<T>(verb: string, options: Options, signal: AbortSignal): Promise<T[]> {
  const found: T[] = [];
  for await (const item of stream<T>(verb, options, signal)) found.push(item);
  return found;
}

export function findClues(word: string, signal: AbortSignal): Promise<FoundClue[]> {
  return listAll("clues", { word, limit: MOST_CLUES }, signal);
}

export async function findWords(options: Options, signal: AbortSignal): Promise<Suggestion[]> {
  return (await listAll<Suggestion>("words", options, signal)).filter(({ word }) => word);
}

/** With the spaces and hyphens that the built-in list gives it. */
export async function findSpelling(word: string, signal: AbortSignal): Promise<string> {
  return (await findWords({ pattern: word }, signal))[0]?.spelling ?? word;
}
