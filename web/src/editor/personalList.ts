/** The user's own scores and bans, which hold for all drafts. Both are kept as they were typed. */
import { isComplete, lettersOf } from "./draft";

/** In words. */
const LONGEST_PHRASE = 5;

/**
 * Anything but a hyphen or an apostrophe parts words. Spaces and full stops may also lie within a
 * phrase, so that counts too. A phrase in quotes counts only whole.
 */
export function bannedWords(text: string): string[] {
  const pieces = text.toUpperCase().matchAll(/["“]([^"“”\n]*)["”]|[\p{L}\p{N}\p{M}'’ .-]+/gu);
  const words = [...pieces].flatMap(([piece, quoted]) => {
    const parts = (quoted ?? piece).split(/[ .,;]+/).filter(lettersOf);
    if (quoted !== undefined) return parts.join(" ");
    return parts.length > LONGEST_PHRASE ? parts : [...parts, parts.join(" ")];
  });
  return [...new Set(words.filter(Boolean))];
}

/** Tells whether an entry is among the banned words of a text. */
export function bannedIn(text: string): (entry: string) => boolean {
  const banned = new Set(bannedWords(text).map(lettersOf));
  return (entry) => isComplete(entry) && banned.has(lettersOf(entry));
}

export function withLine(text: string, line: string): string {
  return `${text.trimEnd()}\n${line}\n`.trimStart();
}

/** A word that has a line keeps its spelling and its clue there. */
export function withScore(text: string, word: string, score: number): string {
  const lines = text.split("\n");
  const at = lines.findLastIndex((line) => lettersOf(line.split(";")[0] ?? "") === lettersOf(word));
  if (at < 0) return withLine(text, `${word};${score}`);
  const [spelling, ...rest] = lines[at]?.split(";") ?? [];
  const clue = /^\s*[\d.]*\s*$/.test(rest[0] ?? "") ? rest.slice(1) : rest;
  return lines.with(at, [spelling, score, ...clue].join(";")).join("\n");
}
