import { useMemo, useRef, useState, type KeyboardEvent } from "react";
import type { Direction } from "../api/types";
import { ARROWS, neighbour, range, type Size, type Slot } from "./geometry";
import type { Picking } from "./Grid";
import { joined } from "./letters";

export interface WordLayout extends Size {
  slots: Slot[];
  canVisit: (cell: number) => boolean;
  rightToLeft?: boolean;
  language?: string;
}

/** Letters by cell; an empty one erases. */
export type Writing = [cell: number, letter: string][];

const other = (direction: Direction) => (direction === "across" ? "down" : "across");

/** The cursor of a word grid: a cell and a direction, moved as crossword solvers expect. */
export function useWordCursor(
  layout: WordLayout,
  hasLetter: (cell: number) => boolean,
  write: (writing: Writing) => void,
) {
  const { slots, canVisit } = layout;
  const [wanted, setWanted] = useState({
    cell: slots[0]?.cells[0] ?? 0,
    way: "across" as Direction,
  });
  const homes = useMemo(() => {
    const byDirection = { across: new Map<number, Slot>(), down: new Map<number, Slot>() };
    for (const slot of slots)
      for (const at of slot.cells) byDirection[slot.direction].set(at, slot);
    return byDirection;
  }, [slots]);

  const size = layout.width * layout.height;
  const isThere = wanted.cell < size && canVisit(wanted.cell);
  const cell = isThere ? wanted.cell : (range(size).find(canVisit) ?? 0);
  const slotAt = (at: number) => homes[wanted.way].get(at) ?? homes[other(wanted.way)].get(at);
  const slot = slotAt(cell);
  const direction = slot?.direction ?? wanted.way;

  /** What was typed last, unless the cursor has been moved since. */
  const typed = useRef<Writing[number]>(undefined);
  const moveTo = (to: number, way = direction) => {
    typed.current = undefined;
    setWanted({ cell: to, way });
  };
  const turn = () => moveTo(cell, other(direction));
  const enter = ({ cells, direction: way }: Slot) =>
    moveTo(cells.find((at) => !hasLetter(at)) ?? cells[0] ?? cell, way);
  const along = (from: number, by: number) => slot?.cells[slot.cells.indexOf(from) + by];

  function arrow(down: number, right: number) {
    const way = down ? "down" : "across";
    if (way !== direction && homes[way].has(cell)) return turn();
    let to = neighbour(layout, cell, down, right);
    while (to !== undefined && !canVisit(to)) to = neighbour(layout, to, down, right);
    moveTo(to ?? cell, way);
  }

  function backspace() {
    const before = along(cell, -1) ?? cell;
    write([[hasLetter(cell) ? cell : before, ""]]);
    moveTo(before);
  }

  function nextSlot(by: number) {
    const next = slots.at(((slot ? slots.indexOf(slot) : -1) + by) % slots.length);
    if (next) enter(next);
  }

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const move = ARROWS[key];
    if (move) arrow(move[0], layout.rightToLeft ? -move[1] : move[1]);
    else if (key === " ") turn();
    else if (key === "Enter") nextSlot(shiftKey ? -1 : 1);
    else if (key === "Home") moveTo(slot?.cells[0] ?? cell);
    else if (key === "End") moveTo(slot?.cells.at(-1) ?? cell);
    else if (key === "Backspace") backspace();
    else if (key === "Delete") write([[cell, ""]]);
    else return false;
    return true;
  }

  /** Typed or pasted letters run along the slot, and stop at its end. */
  function onText(text: string) {
    const writing: Writing = [];
    let at: number | undefined = cell;
    let last = typed.current;
    for (const letter of text.toUpperCase().match(/[\p{L}\p{N}\p{M}]/gu) ?? []) {
      const both = last && joined(last[1], letter, layout.language);
      if (last && both) last = [last[0], both];
      else if (at === undefined || /\p{M}/u.test(letter)) continue;
      else [last, at] = [[at, letter], along(at, 1)];
      writing.push(last);
    }
    if (writing.length === 0) return;
    write(writing);
    moveTo(at ?? slot?.cells.at(-1) ?? cell);
    typed.current = last;
  }

  const onPick = (picked: number, how: Picking) =>
    how === "again" ? turn() : moveTo(picked, wanted.way);

  return { cell, slot, slotAt, moveTo, enter, nextSlot, onKey, onText, onPick };
}

export type WordCursor = ReturnType<typeof useWordCursor>;
