import type { SudokuInfo } from "../api/types";
import { startDocument, type Sort } from "../state/documents";
import { counted } from "../ui/words";
import { blankDraft, draftSchema, givensOf, type Draft } from "./draft";
import { draftOf, textOf } from "./notation";

export const USUAL_SIZE = 9;

export const settingSort: Sort<Draft> = {
  name: "sudoku-draft",
  schema: draftSchema,
  view: () => "setter",
  label: () => "Sudoku draft",
  first: () => blankDraft(USUAL_SIZE),
  title: ({ labels }) => (labels.title?.trim() ? labels.title : "Untitled sudoku"),
  renamed: ({ labels }, title) => ({ labels: { ...labels, title } }),
  puzzles: (draft) => [{ kind: "sudoku", text: textOf(draft) }],
  glance(draft) {
    const cells = givensOf(draft);
    const givens = counted(cells.filter(Boolean).length, "given");
    return {
      progress: `${givens}, ${counted(draft.clues.length, "clue")}`,
      thumbnail: { width: draft.size, cells },
    };
  },
};

/** Opens a sudoku in the setter's view, as a draft of its own. */
export function startSetting(info: SudokuInfo): void {
  startDocument(settingSort, draftOf(info));
}
