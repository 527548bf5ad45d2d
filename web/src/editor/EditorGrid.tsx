import { useRef, type KeyboardEvent, type MouseEvent, type Ref } from "react";
import type { Look } from "../grid/Cell";
import { ARROWS, cellName, neighbour, type Slot } from "../grid/geometry";
import { Grid, type GridHandle, type Picking } from "../grid/Grid";
import { Bars, cellClasses, spokenPlace, spokenWordCell } from "../grid/wordLook";
import { useDocument } from "../state/documents";
import { classes, counted, join } from "../ui/words";
import { changeGrid, toggleBlock } from "./changes";
import { hasOwnNumbers, withBarToggled, withoutLetters, type Draft } from "./draft";
import { draftSort } from "./savedDraft";
import type { EditorCursor } from "./useEditorCursor";
import type { Review } from "./useReview";

const HELP =
  "Space turns, Enter skips on, a full stop sets a block, | or _ a bar, and Shift selects.";
/** A cell that can take this many letters is not tight at all. */
const ROOMY = 26;

export type Tool = "letters" | "blocks" | "bars" | "select";

type Side = [down: number, right: number];

/** The side of a cell that a click is nearest to. */
function sideOf({ target, clientX, clientY }: MouseEvent): Side {
  const { left, top, width, height } = (target as Element).getBoundingClientRect();
  const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
  return Math.abs(x) >= Math.abs(y) ? [0, x < 0 ? -1 : 1] : [y < 0 ? -1 : 1, 0];
}

interface Props {
  draft: Draft;
  slots: Slot[];
  cursor: EditorCursor;
  review: Review;
  tool: Tool;
  showsHeat: boolean;
  ref: Ref<GridHandle>;
}

export function EditorGrid({ draft, slots, cursor, review, tool, showsHeat, ref }: Props) {
  const [, savedDraft] = useDocument(draftSort);
  const { width, height, cells } = draft;
  const outlook = review.outlook.data;
  const impossible = new Set(outlook?.impossible?.cells);
  const room = new Map(
    showsHeat ? outlook?.tightness?.cells.map((cell) => [cell.name, cell.letter_count]) : [],
  );
  const weak = new Set(slots.flatMap((slot) => (review.weak.has(slot.name) ? slot.cells : [])));
  const numbers = new Map(slots.map((slot) => [slot.cells[0], slot.name.slice(0, -1)]));
  const isOwnNumbering = hasOwnNumbers(cells);
  const selected = new Set(cursor.selection);
  const clickedSide = useRef<Side>(undefined);

  /** `right` is as it is seen. */
  function toggleBar(cell: number, [down, right]: Side) {
    const other = neighbour(draft, cell, down, cursor.rightToLeft ? -right : right);
    if (other !== undefined) changeGrid(savedDraft, (now) => withBarToggled(now, cell, other));
  }

  function lookOf(index: number): Look {
    const cell = cells[index] ?? { type: "block" };
    const name = cellName(index, width);
    const count = room.get(name);
    const states = [
      cell.pencilled && "pencilled",
      selected.has(index) && "selected",
      impossible.has(name) && "impossible",
      weak.has(index) && "weak",
    ];
    const spoken = join(
      ", ",
      ...states,
      count !== undefined && `room for ${counted(count, "letter")}`,
    );
    return {
      text: cell.letter,
      corner: isOwnNumbering ? cell.number : numbers.get(index),
      heat: count === undefined ? undefined : Math.max(0, 1 - count / ROOMY) ** 2,
      className: classes(
        cellClasses(cell),
        !cursor.selection && cursor.slot?.cells.includes(index) && "slot",
        ...states,
      ),
      label: spokenWordCell(
        cell,
        cell.letter,
        join(". ", spoken, spokenPlace(index, width, cursor.slotAt(index))),
      ),
    };
  }

  function onPick(cell: number, how: Picking) {
    if (how === "extending" || (tool === "select" && cursor.selection?.length === 1))
      return cursor.extendTo(cell);
    if (tool === "select") return cursor.selectFrom(cell);
    cursor.deselect();
    if (tool === "letters") return cursor.onPick(cell, how);
    cursor.moveTo(cell);
    if (tool === "blocks") toggleBlock(savedDraft, cell);
    else if (clickedSide.current) toggleBar(cell, clickedSide.current);
    clickedSide.current = undefined;
  }

  function onKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const move = ARROWS[key];
    const erases = key === "Backspace" || key === "Delete";
    if (move && event.shiftKey)
      cursor.extendTo(neighbour(draft, cursor.cell, ...move) ?? cursor.cell);
    else if (erases && cursor.selection)
      changeGrid(savedDraft, () => ({ cells: withoutLetters(cells, [...selected]) }));
    else if (erases && cells[cursor.cell]?.type !== "open") toggleBlock(savedDraft, cursor.cell);
    else if (key === "Escape" || cursor.onKey(event)) cursor.deselect();
    else return false;
    return true;
  }

  function onText(text: string, undone: string) {
    cursor.deselect();
    if (!/^[.#|_]$/.test(text)) {
      if (cells[cursor.cell]?.type === "open") cursor.onText(text, undone);
      return;
    }
    cursor.endEntry();
    if (text === "|" || text === "_") toggleBar(cursor.cell, text === "|" ? [0, 1] : [1, 0]);
    else toggleBlock(savedDraft, cursor.cell, stepOn);
  }

  /** Past a typed block, so that the next word can follow it. */
  function stepOn() {
    const [down, right] = cursor.direction === "down" ? [1, 0] : [0, 1];
    cursor.moveTo(neighbour(draft, cursor.cell, down, right) ?? cursor.cell);
  }

  return (
    <div onMouseDownCapture={(event) => (clickedSide.current = sideOf(event))}>
      <Grid
        label="Crossword grid"
        help={HELP}
        className="words editor"
        cursor={cursor.cell}
        rightToLeft={cursor.rightToLeft}
        wantsKeyboard={tool === "letters"}
        onDrag={
          tool === "blocks" || tool === "bars"
            ? undefined
            : (cell) => cell !== cursor.cell && cursor.extendTo(cell)
        }
        {...{ ref, width, height, lookOf, onPick, onKey, onText }}
      >
        <Bars {...{ cells, width }} />
      </Grid>
    </div>
  );
}
