import { useRef, useState, type KeyboardEvent } from "react";
import { cellsBetween, slotTitle, type Slot } from "../grid/geometry";
import { runsRightToLeft } from "../grid/letters";
import { useWordCursor } from "../grid/useWordCursor";
import { newId } from "../state/id";
import { useDocument } from "../state/documents";
import { notice } from "../state/notice";
import { announce, changeGrid } from "./changes";
import { entryOf, isComplete, isPhrase, lettersOf, withLetters, type Draft } from "./draft";
import { draftSort } from "./savedDraft";

/** Text that has been typed along a slot, with no other key or click in between. */
interface Run {
  /** It is undone as one. */
  group: string;
  /** The cells from its first to the slot's last. */
  cells: number[];
  text: string;
}

/** A word cursor that also visits blocks, can span a rectangle, and takes phrases. */
export function useEditorCursor(draft: Draft, slots: Slot[]) {
  const [, savedDraft] = useDocument(draftSort);
  const { width, height, cells, labels } = draft;
  const [anchor, setAnchor] = useState<number>();
  const run = useRef<Run>(undefined);
  const rightToLeft = runsRightToLeft(cells);
  const { language } = labels;
  const cursor = useWordCursor(
    { width, height, slots, canVisit: () => true, rightToLeft, language, isConstructing: true },
    (cell) => !!cells[cell]?.letter,
    (writing) =>
      changeGrid(savedDraft, (now) => ({ cells: withLetters(now.cells, writing) }), run.current),
  );
  const { slot } = cursor;
  const from = anchor !== undefined && anchor < cells.length ? anchor : undefined;

  /** A phrase's spaces give its enumeration. */
  function remember() {
    const typing = run.current;
    const [text = "", { phrases = [] }] = [typing?.text.trim(), savedDraft.get()];
    if (isPhrase(text) && !phrases.includes(text))
      savedDraft.change({ phrases: [...phrases, text] }, typing?.group);
  }

  /** Says so if a run has left its slot, and remembers a phrase that fills it. */
  function review(typing: Run, along: Slot) {
    const now = savedDraft.get().cells;
    const [text, held] = [typing.text.trim(), entryOf(now, typing)];
    if (isComplete(held) && lettersOf(text).length > lettersOf(held).length)
      announce(savedDraft, `“${text}” is too long for ${slotTitle(along)}. The rest is left out.`);
    if (lettersOf(text) === lettersOf(entryOf(now, along)) && isComplete(held)) remember();
  }

  function onText(text: string, undone: string) {
    if (slot && lettersOf(text))
      run.current ??= {
        group: newId(),
        cells: slot.cells.slice(slot.cells.indexOf(cursor.cell)),
        text: "",
      };
    cursor.onText(text, undone);
    const typing = run.current;
    if (!slot || !typing) return;
    typing.text = (typing.text.slice(0, -undone.length || undefined) + text).toUpperCase();
    review(typing, slot);
  }

  /** The same move, which also ends a run. */
  const endingRun =
    <Args extends unknown[]>(move: (...args: Args) => void) =>
    (...args: Args) => {
      run.current = undefined;
      move(...args);
    };
  const [moveTo, onPick] = [endingRun(cursor.moveTo), endingRun(cursor.onPick)];

  /** Even at the end of the slot a space does not turn, as the rest of a phrase may follow. */
  function space(typing: Run) {
    if (typing.text.endsWith(" ")) {
      notice.set(undefined);
      onPick(cursor.cell, "again");
    } else {
      typing.text += " ";
      announce(savedDraft, "That space parts two words. Press it again to turn.");
    }
  }

  function onKey(event: KeyboardEvent): boolean {
    const typing = run.current;
    if (event.key === " " && typing) {
      space(typing);
      return true;
    }
    run.current = undefined;
    const isUsed = cursor.onKey(event);
    if (!isUsed) run.current = typing;
    return isUsed;
  }

  return {
    ...cursor,
    ...{ onKey, onText, onPick, moveTo, rightToLeft },
    enter: endingRun(cursor.enter),
    selection: from === undefined ? undefined : cellsBetween(from, cursor.cell, width),
    selectFrom: (cell: number) => {
      setAnchor(cell);
      moveTo(cell);
    },
    extendTo: (cell: number) => {
      setAnchor(from ?? cursor.cell);
      moveTo(cell);
    },
    deselect: () => setAnchor(undefined),
    /** For a block or a bar, which makes an entry of what was typed before it. */
    endEntry: () => {
      remember();
      moveTo(cursor.cell);
    },
    /** For an undo, after which typing starts afresh. */
    endRun: () => moveTo(cursor.cell),
  };
}

export type EditorCursor = ReturnType<typeof useEditorCursor>;
