/** The user's own scores and bans, which hold for all drafts. Both are kept as they were typed. */
import { Problem } from "../api/problem";
import { join } from "../ui/words";
import { isComplete, lettersOf } from "./draft";

export interface PersonalList {
  added: string;
  banned: string;
}

export interface Verdict {
  word: string;
  score: number | "ban";
}

const HEADING = "# cruxel personal word list, version";
const VERSION = 1;
const USUAL_SCORE = 50;
const TOP_SCORE = 100;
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

/** In "More words": a word, its score if it has one, and whatever follows. */
function partsOf(line: string) {
  const [, word = "", score, rest = ""] =
    /^([^;,\t]*?)(?:[\s;,]+(\d{1,3}(?:\.\d*)?))?\s*([;,\t].*)?$/.exec(line.trim()) ?? [];
  return { word: word.startsWith("#") ? "" : word, score: Number(score ?? USUAL_SCORE), rest };
}

/** A word that has a line keeps its spelling and its clue there. */
function withScores(text: string, verdicts: Verdict[]): string {
  const lines = text.trim() ? text.trimEnd().split("\n") : [];
  const places = new Map(lines.map((line, at) => [lettersOf(partsOf(line).word), at]));
  for (const { word, score } of verdicts) {
    const at = places.get(lettersOf(word)) ?? lines.length;
    const old = at < lines.length ? partsOf(lines[at] ?? "") : { word, rest: "" };
    lines[at] = `${old.word};${score}${old.rest}`;
  }
  return lines.join("\n");
}

/** Only a line that has one of the words is written anew. */
function withoutBans(text: string, words: string[]): string {
  const freed = new Set(words.map(lettersOf));
  const lines = text.split("\n").flatMap((line) => {
    const all = bannedWords(line);
    const kept = all.filter((word) => !freed.has(lettersOf(word)));
    return kept.length === all.length ? line : kept.map(asOneBan);
  });
  return lines.join("\n");
}

const asOneBan = (word: string) =>
  /^[\p{L}\p{N}\p{M}'’-]+$/u.test(word) ? word : `"${word.replace(/["“”]/g, "")}"`;

/** The last verdict on a word wins, and a score lifts its ban. */
export function withVerdicts({ added, banned }: PersonalList, all: Verdict[]): PersonalList {
  const verdicts = [...new Map(all.map((each) => [lettersOf(each.word), each])).values()];
  const scores = verdicts.filter(({ score }) => score !== "ban");
  const isBanned = bannedIn(banned);
  const bans = verdicts.filter(({ word, score }) => score === "ban" && !isBanned(word));
  const kept = withoutBans(
    banned,
    scores.map(({ word }) => word),
  ).trimEnd();
  return {
    added: scores.length > 0 ? withScores(added, scores) : added,
    banned: join("\n", kept, bans.map(({ word }) => asOneBan(word)).join("\n")),
  };
}

export function withoutBan({ added, banned }: PersonalList, word: string): PersonalList {
  return { added, banned: withoutBans(banned, [word]) };
}

/** The words of "More words", as they were typed. */
export function addedWords(text: string): string[] {
  return text.split("\n").map((line) => partsOf(line).word);
}

/** The file that the command keeps its personal list in. */
export function fileOf({ added, banned }: PersonalList): string {
  const scores = added
    .split("\n")
    .map(partsOf)
    .filter(({ word, score }) => lettersOf(word) && score <= TOP_SCORE);
  return [
    `${HEADING} ${VERSION}`,
    ...scores.map(({ word, score }) => `${word};${Math.round(score)}`),
    ...bannedWords(banned).map((word) => `${word};ban`),
    "",
  ].join("\n");
}

export function readVerdicts(file: string): Verdict[] {
  if (/[\0\ufffd]/.test(file)) throw new Problem("this list is not UTF-8 text; save it as that");
  const lines = file.split(/\r\n?|\n/).map((line) => line.trim());
  const [first = ""] = lines;
  if (first.startsWith(HEADING) && Number(first.slice(HEADING.length)) > VERSION)
    throw new Problem("this list is from a newer cruxel, which is needed to import it");
  return lines.flatMap((line, at): Verdict[] => {
    if (!line || line.startsWith("#")) return [];
    const [, word = "", score = ""] = /^([^;]*?)\s*;\s*(\d+|ban)$/i.exec(line) ?? [];
    if (!lettersOf(word) || Number(score) > TOP_SCORE)
      throw new Problem(
        `line ${at + 1} is neither WORD;SCORE, from 0 to 100, nor WORD;ban, so nothing was imported; for another sort of list, use “Add a word list”`,
      );
    return [
      { word: word.replace(/[,\t]+\s*/g, " "), score: /\d/.test(score) ? Number(score) : "ban" },
    ];
  });
}
