/** A crossword under construction, and the changes that can be made to it. */
import * as v from "valibot";
import type { Direction } from "../api/types";
import { LABELS } from "../files/labels";
import { cellName, findSlots, range, rowAndColumn, type Slot } from "../grid/geometry";
import type { Writing } from "../grid/useWordCursor";
import type { Doc } from "../state/doc";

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

/** An entry that a clue's text names, by its `entryKey`, and its answer once it has one. */
const mentionSchema = v.object({ entry: v.string(), answer: text });

const clueSchema = v.object({
  /** By `entryKey`; several if the clue is linked. */
  entries: v.array(v.string()),
  /** What it was written for, by entry, as `entryOf` spells them. Older drafts do not say. */
  answers: v.optional(v.array(v.string())),
  text: v.string(),
  /** The text with its formatting, if it has any. */
  html: text,
  enumeration: text,
  /** An imported clue's line up to its text, which holds for as long as its entries stay. */
  heading: text,
  /** One for each number in the text that looks like an entry's, or null if it is none. */
  mentions: v.optional(v.array(v.nullable(mentionSchema))),
});

export const draftSchema = v.pipe(
  v.object({
    width: side,
    height: side,
    cells: v.array(cellSchema),
    clues: v.array(clueSchema),
    labels: v.record(v.picklist(LABELS), text),
    symmetry: v.picklist(["rotational", "mirror", "vertical", "diagonal", "none"]),
    /** Theme entries and other phrases, with their spaces and hyphens as they were typed. */
    phrases: v.optional(v.array(v.string())),
  }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

export type Draft = v.InferOutput<typeof draftSchema>;
export type DraftDoc = Doc<Draft>;
export type DraftCell = Draft["cells"][number];
export type DraftClue = Draft["clues"][number];
export type Mention = v.InferOutput<typeof mentionSchema>;
export type Symmetry = Draft["symmetry"];

export function blankDraft(width: number, height: number): Draft {
  const cells = range(width * height).map((): DraftCell => ({ type: "open" }));
  return { width, height, cells, clues: [], labels: {}, symmetry: "rotational" };
}

export function hasOwnNumbers(cells: DraftCell[]): boolean {
  return cells.some(({ number }) => number);
}

/** Where the puzzle has its own numbers, they are the titles. The names are always the usual ones. */
export function slotsOf(grid: Pick<Draft, "width" | "height" | "cells">): Slot[] {
  const slots = findSlots(grid);
  if (!hasOwnNumbers(grid.cells)) return slots;
  return slots.map((slot) => {
    const [first = 0] = slot.cells;
    return { ...slot, title: grid.cells[first]?.number ?? cellName(first, grid.width) };
  });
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

/** A puzzle's own numbers, and the clue headings that use them, do not outlast its shape. */
function reshaped(draft: Draft, cells: DraftCell[]): Draft {
  return {
    ...draft,
    cells: cells.map((cell) => ({ ...cell, number: undefined })),
    clues: draft.clues.map((clue) =>
      clue.entries.length > 0 ? { ...clue, heading: undefined } : clue,
    ),
  };
}

export function withBlockToggled(draft: Draft, cell: number): Draft {
  const type = draft.cells[cell]?.type === "open" ? "block" : "open";
  const pair = [cell, partnerOf(draft, cell)];
  return reshaped(
    draft,
    draft.cells.map((each, at) => (pair.includes(at) && each.type !== type ? { type } : each)),
  );
}

/** Sets or removes the bar between two neighbours, and its symmetric partner. */
export function withBarToggled(draft: Draft, one: number, other: number): Draft {
  const barBetween = (a: number, b: number) =>
    [Math.min(a, b), Math.abs(a - b) === draft.width ? "bar_below" : "bar_right"] as const;
  const [owner, side] = barBetween(one, other);
  const isSet = !draft.cells[owner]?.[side] || undefined;
  const cells = draft.cells.map((cell) => ({ ...cell }));
  for (const [at, key] of [
    [owner, side] as const,
    barBetween(partnerOf(draft, one), partnerOf(draft, other)),
  ])
    if (cells[at]) cells[at][key] = isSet;
  return reshaped(draft, cells);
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

export function isTyped(cell: DraftCell | undefined): boolean {
  return !!cell?.letter && !cell.pencilled;
}

/** Whether all its letters are typed. */
export function isKept(cells: DraftCell[], slot: Slot): boolean {
  return slot.cells.every((cell) => isTyped(cells[cell]));
}

/** The cells of a slot that no other kept entry has. */
export function unsharedCells(cells: DraftCell[], slot: Slot, slots: Slot[]): number[] {
  const held = slots.flatMap((each) => (each !== slot && isKept(cells, each) ? each.cells : []));
  return slot.cells.filter((cell) => !held.includes(cell));
}

/** With the letters in these places given to the autofill, or taken from it. */
export function withPencil(cells: DraftCell[], places: number[], pencilled: boolean): DraftCell[] {
  return withLetters(
    cells,
    places.map((cell) => [cell, cells[cell]?.letter ?? ""]),
    pencilled,
  );
}

/** Stands for an empty cell in an entry. */
export const GAP = "·";

export function entryOf(cells: DraftCell[], slot: Pick<Slot, "cells">): string {
  return slot.cells.map((cell) => cells[cell]?.letter ?? GAP).join("");
}

export function isComplete(entry: string): boolean {
  return !entry.includes(GAP);
}

export function isPhrase(text: string): boolean {
  return /\S[\s-]+\S/.test(text);
}

/** Near enough to the engine's matching to tell that a typed word is an entry. */
export function lettersOf(word: string): string {
  return word
    .toUpperCase()
    .normalize("NFD")
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+|[^\p{L}\p{N}\p{M}]/gu, "")
    .normalize();
}
