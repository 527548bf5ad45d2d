/** Clues for the entries that have none, so that any filled grid can be played. */
import { describe } from "../../api/client";
import type { CrosswordInfo, SlotInfo } from "../../api/types";

export function anagramClue({ entry }: SlotInfo): string {
  const letters = Array.from(entry.replace(/[[\]]/g, "")).sort();
  const wouldGiveItAway = letters.join("") === entry;
  return `Unscramble ${(wouldGiveItAway ? letters.reverse() : letters).join("")}`;
}

export function uncluedSlots({ slots, clues }: CrosswordInfo): SlotInfo[] {
  const clued = new Set(clues.flatMap((clue) => clue.slots));
  return slots.filter(({ name }) => !clued.has(name));
}

export async function withEveryClue(text: string, signal: AbortSignal): Promise<string> {
  const info = await describe<CrosswordInfo>(text, signal);
  const lines = uncluedSlots(info).map((slot) => `clue ${slot.name}: ${anagramClue(slot)}\n`);
  return info.puzzle.text + lines.join("");
}
