/** What the engine knows of a word. */
import { stream } from "../api/client";
import type { FoundClue, Suggestion } from "../api/types";

const MOST_CLUES = 8;

export async function findClues(word: string, signal: AbortSignal): Promise<FoundClue[]> {
  const found: FoundClue[] = [];
  for await (const clue of stream<FoundClue>("clues", { word, limit: MOST_CLUES }, signal))
    found.push(clue);
  return found;
}

/** With the spaces and hyphens that the built-in list gives it. */
export async function findSpelling(word: string, signal: AbortSignal): Promise<string> {
  let found = word;
  for await (const { spelling } of stream<Suggestion>("words", { pattern: word }, signal))
    found = spelling ?? found;
  return found;
}
