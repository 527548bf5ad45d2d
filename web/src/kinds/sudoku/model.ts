import type { SudokuInfo } from "../../api/types";
import { cellName, cellNamed, range } from "../../grid/geometry";
import type { Marks, Position, Values } from "../../play/game";
import { join } from "../../ui/words";

export interface Sudoku extends SudokuInfo {
  names: string[];
  /** For each cell, those that may not hold its value. */
  peers: Set<number>[];
}

export function sudokuOf(info: SudokuInfo): Sudoku {
  const { size, groups } = info;
  const names = range(size * size).map((cell) => cellName(cell, size));
  const peers = names.map(() => new Set<number>());
  for (const group of groups) {
    const cells = group.map((name) => cellNamed(name, size));
    for (const cell of cells)
      for (const other of cells) if (other !== cell) peers[cell]?.add(other);
  }
  return { ...info, names, peers };
}

/** What stands in each cell, given or written. */
export function symbolsOf({ names, symbols, givens }: Sudoku, values: Values) {
  return names.map((name, cell) => symbols[(givens[cell] ?? 0) - 1] ?? values[name]);
}

/** For each cell, the houses and clues that it is part of, for those who cannot see them drawn. */
export function spokenConstraints({ names, extra_houses, constraints }: Sudoku): string[] {
  const spoken = new Map(names.map((name) => [name, [] as string[]]));
  for (const { type, cells } of extra_houses)
    for (const name of cells) spoken.get(name)?.push(type);
  for (const { noun, number, values, cells } of constraints) {
    const clue = join(" ", noun ?? "clue", number?.toString(), values?.join(" "));
    for (const [at, name] of cells.entries())
      spoken.get(name)?.push(`cell ${at + 1} of ${cells.length} in ${clue}`);
  }
  return [...spoken.values()].map((parts) => parts.join(", "));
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
