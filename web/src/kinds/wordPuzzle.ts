/** What the games of crosswords and fill-ins share. */
import type { Cell, Info, SlotInfo } from "../api/types";
import { cellName, range } from "../grid/geometry";
import type { WordLayout } from "../grid/useWordCursor";
import type { Values } from "../play/game";

/** A cell's `letter` is one that the player is given. */
export interface WordPuzzle extends Omit<WordLayout, "canVisit"> {
  cells: Cell[];
  names: string[];
}

/** The direction and the language of a puzzle's letters. */
export function letteringOf({ right_to_left, language }: Info) {
  return { rightToLeft: right_to_left, language };
}

export function wordPuzzleOf(width: number, cells: Cell[], slots: SlotInfo[]): WordPuzzle {
  return {
    width,
    height: cells.length / width,
    cells,
    names: cells.map((_, cell) => cellName(cell, width)),
    slots: slots.map(({ name, direction, row = 1, column = 1, length }) => ({
      name,
      direction,
      cells: range(length).map(
        (at) => (row - 1) * width + column - 1 + at * (direction === "across" ? 1 : width),
      ),
    })),
  };
}

export function letterAt({ cells, names }: WordPuzzle, values: Values, cell: number) {
  return cells[cell]?.letter ?? values[names[cell] ?? ""];
}

export function namesOf({ names }: WordPuzzle, cells: number[]): string[] {
  return cells.flatMap((cell) => names[cell] ?? []);
}

export function blanksOf(puzzle: WordPuzzle, cells: number[]): string[] {
  const open = cells.filter(
    (cell) => puzzle.cells[cell]?.type === "open" && !puzzle.cells[cell].letter,
  );
  return [...new Set(namesOf(puzzle, open))];
}

/** The cells of the slot of that name, or else the one cell that it names. */
export function placesNamed(puzzle: WordPuzzle, name: string): string[] {
  const slot = puzzle.slots.find((each) => each.name === name);
  return slot ? namesOf(puzzle, slot.cells) : [name];
}
