import type { SudokuInfo } from "../../api/types";
import { range } from "../../grid/geometry";
import type { Game, Values } from "../../play/game";
import { join } from "../../ui/words";
import { candidatesOf, symbolsOf, tidied } from "../digits";
import { sudokuOf } from "./model";
import { SudokuBoard } from "./SudokuBoard";

export function sudokuGame(info: SudokuInfo): Game {
  const sudoku = sudokuOf(info);
  const { size, symbols, names, givens, box_width, rule_text } = sudoku;
  const houses = box_width ? "row, column and box" : "row and column";
  const isBlank = info.puzzle.text.replace(/\s|\.|kind: sudoku/g, "") === "";

  function attemptOf(values: Values): string {
    const cells = symbolsOf(sudoku, values).map((symbol) => symbol ?? ".");
    return range(size)
      .map((row) => cells.slice(row * size, (row + 1) * size).join(" "))
      .join("\n");
  }

  return {
    text: info.puzzle.text,
    blanks: names.filter((_, cell) => !givens[cell]),
    rules: isBlank
      ? "Type in the digits that the puzzle gives."
      : join(
          " ",
          `Each ${houses} holds ${symbols[0] ?? ""} to ${symbols.at(-1) ?? ""} once.`,
          rule_text,
        ),
    attemptOf,
    showsClashes: true,
    valuesOf: ({ solution = "" }) => {
      // A solution has A for 10, also where the puzzle has numbers.
      const cells = solution.includes(" ") ? solution.split(" ") : Array.from(solution);
      const symbolOf = (text = "") =>
        symbols.includes(text) ? text : symbols[parseInt(text, 36) - 1];
      return Object.fromEntries(names.map((name, cell) => [name, symbolOf(cells[cell])]));
    },
    candidates: candidatesOf(sudoku),
    tidy: (position) => tidied(sudoku, position),
    puzzleFrom: isBlank ? (values) => `kind: sudoku\n${attemptOf(values)}\n` : undefined,
    board: (props) => <SudokuBoard sudoku={sudoku} {...props} />,
  };
}
