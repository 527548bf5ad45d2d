import { LEVELS, type Catalogue } from "../../play/game";
import { sudokuGame } from "./game";
import { VariantField } from "./VariantField";

const ROWS = `.19..6..3
..7...5..
3...5...9
....6.9..
4..9.7..1
..3.8....
2...3...7
..6...2..
1..2..86.
`;

export const sudokuCatalogue: Catalogue = {
  kind: "sudoku",
  label: "Sudoku",
  order: 1,
  game: sudokuGame,
  sample: `kind: sudoku\ntitle: A first sudoku\n${ROWS}`,
  example: ROWS,
  hint: "A dot or a 0 is a blank. Variants follow the grid: “rule: diagonal”, “cage 15: r1c3 r1c4”.",
  form: [
    {
      name: "level",
      label: "Level",
      choices: [...LEVELS, ["", "Any"]],
      appliesTo: ({ size, variant }) => size !== "4" || !!variant,
    },
    {
      name: "size",
      label: "Size",
      choices: [
        ["", "Usual"],
        ...[4, 5, 6, 7, 8, 9, 12, 16].map((side) => [String(side), `${side} × ${side}`] as const),
      ],
    },
    { name: "variant", label: "Variant", Field: VariantField },
    { name: "givens", label: "Givens", placeholder: "Few", hint: "Such as 30, or 36-40." },
  ],
  optionsFor: (wishes) => ({ ...wishes, symmetry: "rotational" }),
  blank: `kind: sudoku\n${".........\n".repeat(9)}`,
  formats: [
    ["ipuz", "ipuz (.ipuz)"],
    ["sdk", "SadMan Sudoku (.sdk)"],
    ["sdm", "One line (.sdm)"],
    ["sudokupad", "SudokuPad link"],
    ["fpuzzles", "f-puzzles link"],
  ],
};
