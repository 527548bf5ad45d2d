import { LEVELS, sizes, type Catalogue } from "../../play/game";
import { crosswordGame } from "./game";
import { playable, withEveryClue } from "./missingClues";

export const crosswordCatalogue: Catalogue = {
  kind: "crossword",
  label: "Crossword",
  order: 4,
  game: crosswordGame,
  sample: `kind: crossword
title: A little one
##CAT
#GLUE
ARENA
GOAT#
OWN##
clue 1A: Pet that purrs
clue 4A: What holds a collage together
clue 5A: Place for a match or a concert
clue 6A: Animal whose young is a kid
clue 7A: Have as yours
clue 1D: Fresh from the wash
clue 2D: Your mother's sister
clue 3D: Drink made in a pot
clue 4D: Get taller
clue 5D: "Long, long ___"
`,
  example: "##CAT\n#....\n.....\n....#\n...##",
  hint: "Rows with # for a block and a dot for a blank. Files may be .puz, .ipuz, .jpz, .xd or text.",
  form: [
    {
      name: "style",
      label: "Style",
      choices: [
        ["american", "American: every letter crossed"],
        ["british", "British: a lattice"],
        ["barred", "Barred: bars in place of blocks"],
        ["freeform", "My own words and clues"],
      ],
    },
    {
      name: "level",
      label: "Level",
      choices: LEVELS.slice(0, 3),
      appliesTo: ({ style }) => style !== "freeform",
    },
    {
      name: "size",
      label: "Size",
      choices: sizes(7, 5, 9, 11, 13, 15),
      appliesTo: ({ style }) => style !== "freeform",
    },
    {
      name: "words",
      label: "Words",
      rows: 8,
      hint: "One word a line. A clue follows a semicolon; a word without one gets the dictionary's, or else an anagram.",
      placeholder: "heron; Grey wader\nnewt; Pond dweller",
      appliesTo: ({ style }) => style === "freeform",
    },
  ],
  optionsFor: ({ style, level, size, words = "" }) => ({
    style,
    level,
    clues: ["builtin"],
    size,
    words: style === "freeform" ? [new Blob([words])] : undefined,
  }),
  finish: withEveryClue,
  playable,
  formats: [
    ["puz", "Across Lite (.puz)"],
    ["ipuz", "ipuz (.ipuz)"],
    ["jpz", "Crossword Compiler (.jpz)"],
    ["xd", "xd (.xd)"],
  ],
  layouts: [["submission", "A submission for an editor"]],
  isUnrated: true,
};
