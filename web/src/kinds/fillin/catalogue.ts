import { sizes, type Catalogue } from "../../play/game";
import { fillinGame } from "./game";

export const fillinCatalogue: Catalogue = {
  kind: "fillin",
  label: "Fill-in",
  order: 3,
  game: fillinGame,
  sample: `kind: fillin
title: Fruit bowl
......#.
.###.##.
.#....#.
.###.##.
.##.....
###.####
#......#
###.####
###.####

PEAR
GRAPE
LEMON
MANGO
MELON
OLIVE
BANANA
ORANGE

shaded: r2c1 r3c1 r3c8 r5c5
`,
  example: "....#\n.#.#.\n.....\n.#.#.\n\nAWE, POST, PLAN, SOLE, ALLOW\n\nshaded: r1c3 r3c1 r3c5",
  hint: "The grid, with # for a block and a dot for a blank; then an empty line; then the words.",
  form: [
    {
      name: "source",
      label: "Made of",
      choices: [
        ["common", "Common words"],
        ["own", "Words of my own"],
        ["numbers", "Numbers"],
      ],
    },
    {
      name: "size",
      label: "Size",
      choices: sizes(9, 7, 11, 13, 15),
      appliesTo: ({ source }) => source !== "own",
    },
    {
      name: "hidden",
      label: "Hidden word",
      hint: "Optional. Shaded cells spell it.",
      appliesTo: ({ source }) => source !== "numbers",
    },
    {
      name: "words",
      label: "Words",
      rows: 6,
      appliesTo: ({ source }) => source === "own",
    },
  ],
  optionsFor: ({ source, size, hidden, words = "" }) => ({
    size,
    hidden,
    numbers: source === "numbers",
    words: source === "own" ? [new Blob([words])] : undefined,
  }),
};
