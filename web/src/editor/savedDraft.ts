import type { CrosswordInfo } from "../api/types";
import { goTo } from "../state/route";
import { Saved } from "../state/saved";
import { blankDraft, draftSchema, type Draft, type DraftCell } from "./draft";
import { draftOf } from "./notation";

const FIRST_GRID = [
  "....#.....#",
  "....#......",
  "....#......",
  "......#....",
  "###....#...",
  ".....#.....",
  "...#....###",
  "....#......",
  "......#....",
  "......#....",
  "#.....#....",
].join("");

function firstDraft(): Draft {
  const side = Math.sqrt(FIRST_GRID.length);
  const cells = Array.from(FIRST_GRID, (mark): DraftCell => ({
    type: mark === "#" ? "block" : "open",
  }));
  return { ...blankDraft(side, side), cells };
}

export const savedDraft = new Saved<Draft>("draft", draftSchema, firstDraft());

/** Opens a crossword in the editor. Undo brings the last one back. */
export function startDraft(info: CrosswordInfo, isAutofill?: boolean): void {
  savedDraft.change(draftOf(info, isAutofill));
  goTo("editor");
}
