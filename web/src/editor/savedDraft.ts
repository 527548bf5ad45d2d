import type { CrosswordInfo } from "../api/types";
import { findSlots } from "../grid/geometry";
import { gridThumbnail } from "../library/thumbnails";
import { startDocument, type Sort } from "../state/documents";
import { countClued, placeClues } from "./clues";
import { blankDraft, draftSchema, type Draft, type DraftCell } from "./draft";
import { draftOf, textOf } from "./notation";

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

function progressOf(draft: Draft): string {
  const open = draft.cells.filter(({ type }) => type === "open");
  const filled = open.filter(({ letter }) => letter).length;
  if (filled < open.length) return `${filled} of ${open.length} letters`;
  const slots = findSlots(draft);
  return `${countClued(placeClues(draft, slots))} of ${slots.length} clues`;
}

export const draftSort: Sort<Draft> = {
  name: "draft",
  schema: draftSchema,
  view: () => "editor",
  label: () => "Crossword draft",
  first: firstDraft,
  title: ({ labels }) => (labels.title?.trim() ? labels.title : "Untitled crossword"),
  renamed: ({ labels }, title) => ({ labels: { ...labels, title } }),
  puzzles: (draft) => [{ kind: "crossword", text: textOf(draft) }],
  formerNames: ["draft"],
  glance: (draft) => ({
    progress: progressOf(draft),
    thumbnail: gridThumbnail(draft.width, draft.cells),
  }),
};

/** Opens a crossword in the editor, as a draft of its own. */
export function startDraft(info: CrosswordInfo): void {
  startDocument(draftSort, draftOf(info));
}
