import type { Wishes } from "../../files/NewDialog";
import { LEVELS, sizes, type Catalogue } from "../../play/game";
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

const isMade = ({ start }: Wishes) => !start;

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
      name: "start",
      label: "Start with",
      choices: [
        ["", "A new puzzle"],
        ["blank", "An empty grid"],
      ],
    },
    {
      name: "level",
      label: "Level",
      choices: [...LEVELS, ["", "Any"]],
      appliesTo: (wishes) => isMade(wishes) && (wishes.size !== "4" || !!wishes.variant),
    },
    {
      name: "size",
      label: "Size",
      choices: [["", "Usual"], ...sizes(4, 5, 6, 7, 8, 9, 12, 16)],
      appliesTo: isMade,
    },
    {
      name: "side",
      label: "Size",
      choices: sizes(9, 4, 6, 8, 12, 16, 25),
      appliesTo: (wishes) => !isMade(wishes),
    },
    { name: "variant", label: "Variant", Field: VariantField, appliesTo: isMade },
    {
      name: "givens",
      label: "Givens",
      placeholder: "Few",
      hint: "Such as 30, or 36-40.",
      appliesTo: isMade,
    },
  ],
  optionsFor: (wishes) => ({ ...wishes, symmetry: "rotational" }),
  blankFor: ({ side }) =>
    side && `kind: sudoku\n${`${". ".repeat(Number(side))}\n`.repeat(Number(side))}`,
  formats: [
    ["ipuz", "ipuz (.ipuz)"],
    ["sdk", "SadMan Sudoku (.sdk)"],
    ["sdm", "One line (.sdm)"],
    ["sudokupad", "SudokuPad link"],
    ["fpuzzles", "f-puzzles link"],
  ],
};
