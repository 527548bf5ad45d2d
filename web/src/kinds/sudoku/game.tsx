import type { SudokuInfo } from "../../api/types";
import { range } from "../../grid/geometry";
import { withoutLevel, written, type Game, type GivensForm, type Values } from "../../play/game";
import { join } from "../../ui/words";
import { candidatesOf, symbolsOf } from "../digits";
import { sudokuOf, type Sudoku } from "./model";
import { SudokuBoard } from "./SudokuBoard";

function rowsOf({ size }: Sudoku, cells: (string | undefined)[]): string {
  const texts = cells.map((symbol) => symbol ?? ".");
  return range(size)
    .map((row) => texts.slice(row * size, (row + 1) * size).join(" "))
    .join("\n");
}

/** In the engine's text, every line but the rows of the grid has a colon. */
function formOf(sudoku: Sudoku): GivensForm {
  const { names, givens, puzzle } = sudoku;
  const lines = withoutLevel(puzzle.text).trimEnd().split("\n");
  const start = lines.findIndex((line) => !line.includes(":"));
  const [above, below] = [
    lines.slice(0, start),
    lines.slice(start).filter((line) => line.includes(":")),
  ];
  const textWith = (values: Values) =>
    [
      ...above,
      rowsOf(
        sudoku,
        names.map((name) => values[name]),
      ),
      ...below,
      "",
    ].join("\n");
  const shown = symbolsOf(sudoku, {});
  return {
    givens: written({}, Object.fromEntries(names.map((name, cell) => [name, shown[cell]]))),
    isBlank: !!sudoku.box_width && !sudoku.rule_text && !givens.some(Boolean),
    bare: () =>
      sudokuGame({
        ...sudoku,
        givens: givens.map(() => 0),
        puzzle: { ...sudoku.puzzle, text: textWith({}) },
      }),
    textWith,
  };
}

export function sudokuGame(info: SudokuInfo): Game {
  const sudoku = sudokuOf(info);
  const { symbols, names, givens, box_width, rule_text } = sudoku;
  const houses = box_width ? "row, column and box" : "row and column";
  return {
    text: info.puzzle.text,
    blanks: names.filter((_, cell) => !givens[cell]),
    rules: join(
      " ",
      `Each ${houses} holds ${symbols[0] ?? ""} to ${symbols.at(-1) ?? ""} once.`,
      rule_text,
    ),
    attemptOf: (values) => rowsOf(sudoku, symbolsOf(sudoku, values)),
    showsClashes: true,
    valuesOf: ({ solution = "" }) => {
      // A solution has A for 10, also where the puzzle has numbers.
      const cells = solution.includes(" ") ? solution.split(" ") : Array.from(solution);
      const symbolOf = (text = "") =>
        symbols.includes(text) ? text : symbols[parseInt(text, 36) - 1];
      return Object.fromEntries(names.map((name, cell) => [name, symbolOf(cells[cell])]));
    },
    candidates: candidatesOf(sudoku),
    form: info.pencil_marks ? undefined : formOf(sudoku),
    board: (props) => <SudokuBoard sudoku={sudoku} {...props} />,
  };
}
