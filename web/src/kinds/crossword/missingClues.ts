/** Clues for the entries that have none, so that any filled grid can be played. */
import { ask, describe } from "../../api/client";
import type { CrosswordInfo, SlotInfo } from "../../api/types";
import { join } from "../../ui/words";

/** In any other language, the clue is the letters alone. */
const UNSCRAMBLE: Partial<Record<string, string>> = {
  de: "Anagramm von",
  en: "Unscramble",
  es: "Anagrama de",
  fr: "Anagramme de",
  it: "Anagramma di",
  nl: "Anagram van",
  pt: "Anagrama de",
};

function anagramClue({ entry }: SlotInfo, language = "en"): string {
  const letters = Array.from(entry.replace(/[[\]]/g, "")).sort();
  const wouldGiveItAway = letters.join("") === entry;
  const mixed = (wouldGiveItAway ? letters.reverse() : letters).join("");
  return join(" ", UNSCRAMBLE[language.slice(0, 2)], mixed);
}

/** The last resort, for names and other words that the dictionary lacks. */
function withAnagrams({ slots, clues, puzzle, language }: CrosswordInfo): string {
  const clued = new Set(clues.flatMap((clue) => clue.slots));
  const unclued = slots.filter(({ name }) => !clued.has(name));
  return (
    puzzle.text +
    unclued.map((slot) => `clue ${slot.name}: ${anagramClue(slot, language)}\n`).join("")
  );
}

export async function withEveryClue(text: string, signal: AbortSignal): Promise<string> {
  return withAnagrams(await describe<CrosswordInfo>(text, signal));
}

/** A filled grid without any clue is played with the dictionary's, which are in English. */
export async function playable(info: CrosswordInfo, signal: AbortSignal): Promise<CrosswordInfo> {
  if (info.empty_count > 0 || info.clues.length > 0) return info;
  const options = { input: info.puzzle.text, clues: ["builtin"] };
  const isEnglish = (info.language ?? "en").startsWith("en");
  const clued = isEnglish ? await ask<CrosswordInfo>("info", options, signal) : info;
  return describe<CrosswordInfo>(withAnagrams(clued), signal);
}
