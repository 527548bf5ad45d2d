/** The puzzles that one click adds to a worksheet, and what each takes from it. */
import { Problem } from "../api/problem";
import type { Options } from "../api/engine";
import type { ListEntry } from "../api/types";
import { makePuzzle } from "../kinds/registry";
import { checksum } from "../state/checksum";
import type { Origin, Puzzle, Worksheet } from "./savedWorksheet";
import { letterOptions, readWords } from "./wordList";

/** What is chosen for one puzzle, and stays when it is made again. */
export type Order = Pick<Origin, "recipe" | "level" | "variant" | "seed">;

type Ingredient = "words" | "clues" | "hidden" | "letters";

interface Recipe {
  label: string;
  about: string;
  kind: string;
  /** A change to any of these puts the puzzle out of date. */
  takes: Ingredient[];
  optionsFor: (order: Order, sheet: Worksheet) => Options;
}

function ownWords(sheet: Worksheet): Options {
  if (!sheet.words.trim()) throw new Problem("paste your words here first", { option: "words" });
  return { words: [new Blob([sheet.words])], drop_unplaced: true, ...letterOptions(sheet) };
}

function hiddenWord({ hidden }: Worksheet): Options {
  return { hidden: hidden.trim() || undefined };
}

function sudoku(label: string, size: number, optionsFor: (order: Order) => Options): Recipe {
  return {
    label,
    about: `${size} × ${size}`,
    kind: "sudoku",
    takes: [],
    optionsFor: (order) => ({
      size: String(size),
      variant: order.variant || undefined,
      ...optionsFor(order),
    }),
  };
}

function latin(label: string, variant: string): Recipe {
  return sudoku(label, 5, ({ level }) => ({ level, variant }));
}

/** Worksheets store these names. */
export const RECIPES: Record<string, Recipe> = {
  fillin: {
    label: "Fill-in",
    about: "Fit your words in",
    kind: "fillin",
    takes: ["words", "hidden", "letters"],
    optionsFor: (_, sheet) => ({ ...ownWords(sheet), ...hiddenWord(sheet), style: "freeform" }),
  },
  crossword: {
    label: "Crossword",
    about: "From your clues",
    kind: "crossword",
    takes: ["words", "clues", "letters"],
    optionsFor: (_, sheet) => ({ ...ownWords(sheet), style: "freeform" }),
  },
  wordsearch: {
    label: "Word search",
    about: "Find your words",
    kind: "wordsearch",
    takes: ["words", "hidden", "letters"],
    optionsFor: ({ level }, sheet) => ({ ...ownWords(sheet), ...hiddenWord(sheet), level }),
  },
  alphametic: {
    label: "Word sum",
    about: "Letters for digits",
    kind: "alphametic",
    takes: ["words", "letters"],
    optionsFor: ({ level }, { words, language }) => ({
      level,
      language: language || undefined,
      addends: "2-3",
      words: words.trim() ? [new Blob([words]), ...(language ? [] : ["builtin"])] : undefined,
    }),
  },
  codeword: {
    label: "Codeword",
    about: "Of common words",
    kind: "codeword",
    takes: ["letters"],
    optionsFor: ({ level }, sheet) => ({ level, size: "11", ...letterOptions(sheet) }),
  },
  kakuro: {
    label: "Kakuro",
    about: "Crossing sums",
    kind: "kakuro",
    takes: [],
    optionsFor: ({ level }) => ({ level, size: "8" }),
  },
  sudoku4: sudoku("Tiny sudoku", 4, () => ({})),
  sudoku6: sudoku("Small sudoku", 6, ({ level }) => ({ level })),
  sudoku9: sudoku("Sudoku", 9, ({ level }) => ({ level, symmetry: "rotational" })),
  calcudoku: latin("Calcudoku", "calcudoku"),
  futoshiki: latin("Futoshiki", "futoshiki"),
  skyscraper: latin("Skyscrapers", "skyscraper"),
};

export function newSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** It goes by the words as they were understood, so that their layout in the list does not count. */
function basisOf({ takes }: Recipe, sheet: Worksheet, entries: ListEntry[]): string {
  const ingredients: Record<Ingredient, unknown> = {
    words: entries.map(({ spelling }) => spelling),
    clues: entries.map(({ clue }) => clue),
    hidden: sheet.hidden.trim(),
    letters: [sheet.language, sheet.keep_letters.trim()],
  };
  return checksum(JSON.stringify(takes.map((name) => ingredients[name])));
}

export function isOutOfDate({ origin }: Puzzle, sheet: Worksheet, entries: ListEntry[]): boolean {
  const recipe = origin && RECIPES[origin.recipe];
  return !!recipe && basisOf(recipe, sheet, entries) !== origin.basis;
}

export async function make(order: Order, sheet: Worksheet, signal: AbortSignal): Promise<Puzzle> {
  const recipe = RECIPES[order.recipe];
  if (!recipe) throw new Problem("it takes a later cruxel to make this puzzle again");
  const options = { ...recipe.optionsFor(order, sheet), seed: order.seed };
  const list = await readWords(
    recipe.takes.includes("words") ? sheet : { ...sheet, words: "" },
    signal,
  );
  const { text, remarks } = await makePuzzle(recipe.kind, options, signal);
  const origin = {
    ...order,
    basis: basisOf(recipe, sheet, list.entries),
    // The list's own warnings already stand beside the list.
    remarks: remarks.filter((remark) => !list.remarks.includes(remark)),
  };
  return { kind: recipe.kind, text, origin };
}
