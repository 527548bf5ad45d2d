/** The form for a new draft, and what it makes. */
import { describe, generate } from "../api/client";
import { Problem } from "../api/problem";
import type { CrosswordInfo } from "../api/types";
import type { Wish, Wishes } from "../files/NewDialog";
import { startDocument } from "../state/documents";
import { blankDraft, type Symmetry } from "./draft";
import { draftOf } from "./notation";
import { draftSort } from "./savedDraft";
import { searchOptions } from "./vocabulary";

const USUAL_SIZE = "15";
const LONGEST_SIDE = 128;

const isFilled = ({ style }: Wishes) => !!style;

export const FORM: Wish[] = [
  {
    name: "style",
    label: "Start from",
    choices: [
      ["", "An empty grid"],
      ["american", "A filled American grid"],
      ["british", "A filled British lattice"],
      ["barred", "A filled barred grid"],
    ],
  },
  { name: "size", label: "Size", placeholder: USUAL_SIZE, hint: "Such as 15, or 15x13." },
  {
    name: "symmetry",
    label: "Symmetry",
    choices: [
      ["rotational", "Half turn"],
      ["mirror", "Left and right"],
      ["diagonal", "Diagonal"],
      ["none", "None"],
    ],
  },
  { name: "max_words", label: "Most entries", hint: "Optional, such as 72.", appliesTo: isFilled },
  {
    name: "clues",
    label: "Clues",
    choices: [
      ["", "I will write them"],
      ["builtin", "Dictionary clues"],
    ],
    appliesTo: isFilled,
  },
  {
    name: "theme",
    label: "Theme entries",
    rows: 4,
    hint: "Optional. One a line. An American grid with a half turn needs pairs of equal length.",
    appliesTo: isFilled,
  },
];

function sidesOf(size: string): [width: number, height: number] {
  const [, width = "", height = width] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(size) ?? [];
  if ([width, height].every((side) => Number(side) >= 2 && Number(side) <= LONGEST_SIDE))
    return [Number(width), Number(height)];
  throw new Problem(`a size is one number or two, from 2 to ${LONGEST_SIDE}`, { option: "size" });
}

export async function makeDraft(wishes: Wishes, signal: AbortSignal): Promise<void> {
  const { size = USUAL_SIZE, theme, ...design } = wishes;
  const symmetry = (design.symmetry ?? "rotational") as Symmetry;
  const sides = sidesOf(size);
  if (!isFilled(wishes)) return startDocument(draftSort, { ...blankDraft(...sides), symmetry });
  const phrases = theme?.split("\n").flatMap((line) => line.trim().toUpperCase() || []);
  const options = {
    ...searchOptions(),
    ...design,
    // A new grid never has dupes.
    no_dupes: undefined,
    kind: "crossword",
    max_words: design.max_words?.trim(),
    size: sides.join("x"),
    theme: phrases,
  };
  const made = await generate(options, signal);
  const draft = draftOf(await describe<CrosswordInfo>(made.text, signal), true);
  startDocument(draftSort, { ...draft, phrases, symmetry });
}
