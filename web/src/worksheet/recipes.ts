import { Problem } from "../api/problem";
import type { Options } from "../api/transport";
import type { Worksheet } from "./savedWorksheet";

export interface Recipe {
  label: string;
  about: string;
  kind: string;
  optionsFor: (sheet: Worksheet) => Options;
}

function ownWords({ words, keep_letters }: Worksheet): Options {
  if (!words.trim()) throw new Problem("paste your words here first", { option: "words" });
  return {
    words: [new Blob([words])],
    drop_unplaced: true,
    keep_letters: keep_letters.trim() || undefined,
  };
}

function layOut(sheet: Worksheet): Options {
  return { ...ownWords(sheet), style: "freeform" };
}

function sudoku(label: string, size: number, optionsFor: Recipe["optionsFor"]): Recipe {
  return {
    label,
    about: `${size} × ${size}`,
    kind: "sudoku",
    optionsFor: (sheet) => ({
      ...optionsFor(sheet),
      size: String(size),
      variant: sheet.variant || undefined,
    }),
  };
}

/** The puzzles that one click adds. */
export const RECIPES: Recipe[] = [
  {
    label: "Fill-in",
    about: "Fit the words into a grid",
    kind: "fillin",
    optionsFor: (sheet) => ({ ...layOut(sheet), hidden: sheet.hidden.trim() || undefined }),
  },
  {
    label: "Crossword",
    about: "From your clues, or anagrams",
    kind: "crossword",
    optionsFor: layOut,
  },
  {
    label: "Word search",
    about: "Find the words in a grid",
    kind: "wordsearch",
    optionsFor: (sheet) => ({
      ...ownWords(sheet),
      level: sheet.level,
      hidden: sheet.hidden.trim() || undefined,
    }),
  },
  {
    label: "Word sum",
    about: "Letters stand for digits",
    kind: "alphametic",
    optionsFor: ({ words, level, language }) => ({
      level,
      addends: "2-3",
      words: words.trim() ? [new Blob([words]), ...(language ? [] : ["builtin"])] : undefined,
    }),
  },
  sudoku("Tiny sudoku", 4, () => ({})),
  sudoku("Small sudoku", 6, ({ level }) => ({ level })),
  sudoku("Sudoku", 9, ({ level }) => ({ level, symmetry: "rotational" })),
];
