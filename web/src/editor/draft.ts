/** A crossword under construction, and the changes that can be made to it. */
import * as v from "valibot";
import type { Direction } from "../api/types";
import { cellName, findSlots, range, rowAndColumn, type Slot } from "../grid/geometry";
import type { Writing } from "../grid/useWordCursor";

const flag = v.optional(v.boolean());
const text = v.optional(v.string());
const side = v.pipe(v.number(), v.integer(), v.minValue(1));

const cellSchema = v.object({
  type: v.picklist(["open", "block", "outside"]),
  letter: text,
  /** The letter is the autofill's, which may replace it. */
  pencilled: flag,
  circled: flag,
  shaded: flag,
  revealed: flag,
  bar_right: flag,
  bar_below: flag,
  /** Only where an imported puzzle has numbers of its own. */
  number: text,
});

const clueSchema = v.object({
  /** By `entryKey`; several if the clue is linked. */
  entries: v.array(v.string()),
  text: v.string(),
  /** An imported clue's formatting, which holds until its text is changed. */
  html: text,
  enumeration: text,
  /** An imported clue's line up to its text, which holds for as long as the blocks stay. */
  heading: text,
});

export const draftSchema = v.pipe(
  v.object({
    width: side,
    height: side,
    cells: v.array(cellSchema),
    clues: v.array(clueSchema),
    labels: v.object({
      title: text,
      author: text,
      copyright: text,
      note: text,
      level: text,
      rating: text,
      language: text,
      ipuz: text,
    }),
    symmetry: v.picklist(["rotational", "mirror", "vertical", "diagonal", "none"]),
  }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

export type Draft = v.InferOutput<typeof draftSchema>;
export type DraftCell = Draft["cells"][number];
export type DraftClue = Draft["clues"][number];
export type Symmetry = Draft["symmetry"];

export function blankDraft(width: number, height: number): Draft {
  const cells = range(width * height).map((): DraftCell => ({ type: "open" }));
  return { width, height, cells, clues: [], labels: {}, symmetry: "rotational" };
}

/** Names an entry by its first cell, as r1c1A, which a block elsewhere does not change. */
export function entryKey(slot: { cells: number[]; direction: Direction }, width: number): string {
  return cellName(slot.cells[0] ?? 0, width) + (slot.direction === "across" ? "A" : "D");
}

function partnerOf({ width, height, symmetry }: Draft, cell: number): number {
  const [row, column] = rowAndColumn(cell, width);
  const partners: Record<Symmetry, number> = {
    rotational: width * height - 1 - cell,
    mirror: row * width + width - 1 - column,
    vertical: (height - 1 - row) * width + column,
    diagonal: width === height ? column * width + row : cell,
    none: cell,
  };
  return partners[symmetry];
}

export function withBlockToggled(draft: Draft, cell: number): Draft {
  const type = draft.cells[cell]?.type === "open" ? "block" : "open";
  const pair = [cell, partnerOf(draft, cell)];
  return {
    ...draft,
    cells: draft.cells.map((each, at) =>
      pair.includes(at) && each.type !== type ? { type } : { ...each, number: undefined },
    ),
    clues: draft.clues.map((clue) => ({ ...clue, heading: undefined })),
  };
}

export function withLetters(cells: DraftCell[], writing: Writing, pencilled = false): DraftCell[] {
  const letters = new Map(writing);
  return cells.map((cell, at) => {
    const letter = letters.get(at);
    if (letter === undefined || cell.type !== "open") return cell;
    return {
      ...cell,
      letter: letter || undefined,
      pencilled: (!!letter && pencilled) || undefined,
    };
  });
}

export function withoutLetters(cells: DraftCell[], places: number[]): DraftCell[] {
  return withLetters(
    cells,
    places.map((cell) => [cell, ""]),
  );
}

export function withoutPencil(cells: DraftCell[], within = [...cells.keys()]): DraftCell[] {
  return withoutLetters(
    cells,
    within.filter((cell) => cells[cell]?.pencilled),
  );
}

export function isEmpty(cell: DraftCell | undefined): boolean {
  return cell?.type === "open" && !cell.letter;
}

export function entryOf(cells: DraftCell[], slot: Slot): string {
  return slot.cells.map((cell) => cells[cell]?.letter ?? "·").join("");
}

/** The entries that are typed in full, which an autofill therefore keeps. */
export function typedSlots(draft: Draft): Slot[] {
  const isTyped = (cell: number) => draft.cells[cell]?.letter && !draft.cells[cell].pencilled;
  return findSlots(draft).filter(({ cells }) => cells.every(isTyped));
}

export function withClue(clues: DraftClue[], key: string, wording: string): DraftClue[] {
  const old = clues.find(({ entries }) => entries.includes(key));
  if (!old) return [...clues, { entries: [key], text: wording }];
  return clues.map((clue) => (clue === old ? { ...clue, text: wording, html: undefined } : clue));
}
