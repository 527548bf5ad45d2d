/** Clues for the entries that have none, so that any filled grid can be played. */
import { ask, describe } from "../../api/client";
import type { CrosswordInfo, SlotInfo } from "../../api/types";

function anagramClue({ entry }: SlotInfo): string {
  const letters = Array.from(entry.replace(/[[\]]/g, "")).sort();
  const wouldGiveItAway = letters.join("") === entry;
  return `Unscramble ${(wouldGiveItAway ? letters.reverse() : letters).join("")}`;
}

/** The last resort, for names and other words that the dictionary lacks. */
function withAnagrams({ slots, clues, puzzle }: CrosswordInfo): string {
  const clued = new Set(clues.flatMap((clue) => clue.slots));
  const unclued = slots.filter(({ name }) => !clued.has(name));
  return puzzle.text + unclued.map((slot) => `clue ${slot.name}: ${anagramClue(slot)}\n`).join("");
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
