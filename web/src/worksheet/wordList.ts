/** The worksheet's list: how the engine reads it, and how the table writes it back. */
import { useMemo } from "react";
import { readList } from "../api/client";
import type { Options } from "../api/engine";
import type { ListEntry } from "../api/types";
import { useQuery, type Answer } from "../state/useQuery";
import type { Worksheet } from "./savedWorksheet";

export type Row = Pick<ListEntry, "spelling" | "clue">;

export interface Table {
  rows: Row[];
  comments: string[];
}

export interface Reading {
  entries: ListEntry[];
  remarks: string[];
}

type List = Pick<Worksheet, "words" | "language" | "keep_letters">;

const DELAY_MS = 200;

export function letterOptions({ language, keep_letters }: List): Options {
  return { language: language || undefined, keep_letters: keep_letters.trim() || undefined };
}

export async function readWords(list: List, signal: AbortSignal): Promise<Reading> {
  if (!list.words.trim()) return { entries: [], remarks: [] };
  return readList(list.words, letterOptions(list), signal);
}

export function useReading({ words, language, keep_letters }: List): Answer<Reading> {
  const question = useMemo(
    () => (signal: AbortSignal) => readWords({ words, language, keep_letters }, signal),
    [words, language, keep_letters],
  );
  return useQuery(question, words ? DELAY_MS : 0);
}

const HEADER = "Word;Clue";

/** The lines that gave no entry, as comments, so that they stay in the list and out of the puzzles. */
export function otherLines(words: string, entries: ListEntry[]): string[] {
  const read = new Set(entries.map(({ line }) => line));
  return words
    .split(/\r\n?|\n/)
    .filter((line, index) => line.trim() && line !== HEADER && !read.has(index + 1))
    .map((line) => (line.startsWith("#") ? line : `# ${line}`));
}

/** The header leaves the engine nothing to guess. A row stands on the line of its index plus 2. */
export function textOf({ rows, comments }: Table): string {
  const field = (text: string) =>
    /[;"\t]/.test(text) ? `"${text.trim().replaceAll('"', '""')}"` : text.trim();
  const lines = rows.map(({ spelling, clue }) =>
    (spelling + clue).trim() ? `${field(spelling)};${field(clue)}` : "",
  );
  return [...(lines.some(Boolean) ? [HEADER, ...lines] : []), ...comments].join("\n");
}
