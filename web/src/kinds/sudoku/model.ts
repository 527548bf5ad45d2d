import type { SudokuInfo } from "../../api/types";
import { join } from "../../ui/words";
import { layOut, type Digits } from "../digits";

export type Sudoku = SudokuInfo & Digits;

export function sudokuOf(info: SudokuInfo): Sudoku {
  return { ...info, ...layOut({ width: info.size, height: info.size }, info.groups) };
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
