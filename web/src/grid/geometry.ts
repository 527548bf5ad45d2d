/** Cells are numbered from 0 in reading order, and named r1c1 from 1. */
import type { Cell, Direction } from "../api/types";

export interface Size {
  width: number;
  height: number;
}

export interface Slot {
  name: string;
  /** What to call it, where its name is only a key. */
  title?: string;
  direction: Direction;
  cells: number[];
}

export const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function rowAndColumn(cell: number, width: number): [row: number, column: number] {
  return [Math.floor(cell / width), cell % width];
}

export function cellName(cell: number, width: number): string {
  const [row, column] = rowAndColumn(cell, width);
  return `r${row + 1}c${column + 1}`;
}

export function cellNamed(name: string, width: number): number {
  const [row = 0, column = 0] = name.slice(1).split("c").map(Number);
  return (row - 1) * width + column - 1;
}

export function spokenCell(cell: number, width: number): string {
  const [row, column] = rowAndColumn(cell, width);
  return `Row ${row + 1}, column ${column + 1}`;
}

/** The cell so far down and to the right, unless that is off the grid. */
export function neighbour({ width, height }: Size, cell: number, down: number, right: number) {
  const [row, column] = rowAndColumn(cell, width);
  const isInside =
    row + down >= 0 && row + down < height && column + right >= 0 && column + right < width;
  return isInside ? cell + down * width + right : undefined;
}

/** The rectangle that has two cells at opposite corners. */
export function cellsBetween(one: number, other: number, width: number): number[] {
  const [rowA, columnA] = rowAndColumn(one, width);
  const [rowB, columnB] = rowAndColumn(other, width);
  const first = Math.min(rowA, rowB) * width + Math.min(columnA, columnB);
  return range(Math.abs(rowA - rowB) + 1).flatMap((row) =>
    range(Math.abs(columnA - columnB) + 1).map((column) => first + row * width + column),
  );
}

/** The entries of a word grid with their usual numbers, those across first. */
export function findSlots(grid: Size & { cells: Cell[] }): Slot[] {
  const next = (cell: number | undefined, direction: Direction) => {
    const here = cell === undefined ? undefined : grid.cells[cell];
    const isAcross = direction === "across";
    if (cell === undefined || here?.type !== "open" || (isAcross ? here.bar_right : here.bar_below))
      return undefined;
    const after = neighbour(grid, cell, isAcross ? 0 : 1, isAcross ? 1 : 0);
    return after !== undefined && grid.cells[after]?.type === "open" ? after : undefined;
  };

  const found: Record<Direction, Slot[]> = { across: [], down: [] };
  let number = 0;
  for (const start of grid.cells.keys()) {
    const directions = (["across", "down"] as const).filter((direction) => {
      const before = direction === "across" ? start - 1 : start - grid.width;
      return next(start, direction) !== undefined && next(before, direction) !== start;
    });
    if (directions.length > 0) number++;
    for (const direction of directions) {
      const cells = [];
      for (let cell: number | undefined = start; cell !== undefined; cell = next(cell, direction))
        cells.push(cell);
      found[direction].push({
        name: `${number}${direction === "across" ? "A" : "D"}`,
        direction,
        cells,
      });
    }
  }
  return [...found.across, ...found.down];
}

/** 17A as "17 Across". Other names stay as they are. */
export function slotTitle({ name, title, direction }: Slot): string {
  const number = title ?? /^(\d+)[AD]$/.exec(name)?.[1];
  return number ? `${number} ${direction === "across" ? "Across" : "Down"}` : name;
}
