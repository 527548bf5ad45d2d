import type { SudokuInfo } from "../../api/types";
import { cellName, cellNamed, neighbour, range, rowAndColumn } from "../../grid/geometry";
import type { Marks, Position, Values } from "../../play/game";

export interface Sudoku extends SudokuInfo {
  names: string[];
  /** For each cell, those that may not hold its value. */
  peers: Set<number>[];
}

export function sudokuOf(info: SudokuInfo): Sudoku {
  const { size, regions } = info;
  const cells = range(size * size);
  const groups = [...info.extra_houses, ...info.cages].map((group) =>
    group.cells.map((name) => cellNamed(name, size)),
  );
  const peers = cells.map((cell) => {
    const [row, column] = rowAndColumn(cell, size);
    const moves = info.moves.flatMap(([down, right]) =>
      [1, -1].flatMap(
        (by) => neighbour({ width: size, height: size }, cell, by * down, by * right) ?? [],
      ),
    );
    const seen = new Set([
      ...range(size).flatMap((at) => [row * size + at, at * size + column]),
      ...cells.filter((other) => regions[other] === regions[cell]),
      ...groups.filter((group) => group.includes(cell)).flat(),
      ...moves,
    ]);
    seen.delete(cell);
    return seen;
  });
  return { ...info, names: cells.map((cell) => cellName(cell, size)), peers };
}

/** What stands in each cell, given or written. */
export function symbolsOf({ names, symbols, givens }: Sudoku, values: Values) {
  return names.map((name, cell) => symbols[(givens[cell] ?? 0) - 1] ?? values[name]);
}

/** The cells that repeat a peer's value, or fill a cage that misses its sum. */
export function clashesIn(sudoku: Sudoku, shown: (string | undefined)[]): Set<number> {
  const clashes = new Set<number>();
  for (const [cell, peers] of sudoku.peers.entries())
    if (shown[cell] && [...peers].some((peer) => shown[peer] === shown[cell])) clashes.add(cell);
  for (const { sum, cells: names } of sudoku.cages) {
    const cells = names.map((name) => cellNamed(name, sudoku.size));
    const values = cells.map((cell) => sudoku.symbols.indexOf(shown[cell] ?? "") + 1);
    const total = values.reduce((a, b) => a + b, 0);
    if (sum && !values.includes(0) && total !== sum) for (const cell of cells) clashes.add(cell);
  }
  return clashes;
}

export function candidatesOf({ names, candidates, symbols, givens }: Sudoku): Marks {
  const marksAt = (cell: number) => candidates[cell]?.flatMap((value) => symbols[value - 1] ?? []);
  return Object.fromEntries(
    names.flatMap((name, cell) => (givens[cell] ? [] : [[name, marksAt(cell)]])),
  );
}

/** Without the pencil marks that the values rule out. */
export function tidied(sudoku: Sudoku, { values, marks }: Position): Position {
  const left: Marks = {};
  for (const [name, pencilled = []] of Object.entries(marks)) {
    const peers = [...(sudoku.peers[cellNamed(name, sudoku.size)] ?? [])];
    const seen = new Set(peers.map((peer) => values[sudoku.names[peer] ?? ""]));
    if (!values[name]) left[name] = pencilled.filter((mark) => !seen.has(mark));
  }
  return { values, marks: left };
}
