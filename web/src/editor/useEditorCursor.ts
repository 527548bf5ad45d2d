import { useState } from "react";
import { cellsBetween, type Slot } from "../grid/geometry";
import { runsRightToLeft } from "../grid/letters";
import { useWordCursor } from "../grid/useWordCursor";
import { useDocument } from "../state/documents";
import { withLetters, type Draft } from "./draft";
import { draftSort } from "./savedDraft";

/** A word cursor that also visits blocks, and can span a rectangle. */
export function useEditorCursor(draft: Draft, slots: Slot[]) {
  const [, savedDraft] = useDocument(draftSort);
  const { width, height, cells } = draft;
  const [anchor, setAnchor] = useState<number>();
  const rightToLeft = runsRightToLeft(cells);
  const cursor = useWordCursor(
    { width, height, slots, canVisit: () => true, rightToLeft },
    (cell) => !!cells[cell]?.letter,
    (writing) => savedDraft.change({ cells: withLetters(cells, writing) }),
  );
  const from = anchor !== undefined && anchor < cells.length ? anchor : undefined;

  return {
    ...cursor,
    rightToLeft,
    selection: from === undefined ? undefined : cellsBetween(from, cursor.cell, width),
    selectFrom: (cell: number) => {
      setAnchor(cell);
      cursor.moveTo(cell);
    },
    extendTo: (cell: number) => {
      setAnchor(from ?? cursor.cell);
      cursor.moveTo(cell);
    },
    deselect: () => setAnchor(undefined),
  };
}

export type EditorCursor = ReturnType<typeof useEditorCursor>;
