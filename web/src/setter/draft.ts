/**
 * A sudoku as it is being set. Cells go by their names, so a change of size loses nothing: what no
 * longer fits waits, unseen or refused, until it does again.
 */
import * as v from "valibot";
import { GEOMETRIES } from "../api/types";
import { LABELS } from "../files/labels";
import { cellName, range, rowAndColumn } from "../grid/geometry";

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const LARGEST_SIZE = 36;

const clueSchema = v.object({
  id: v.number(),
  type: v.string(),
  geometry: v.picklist(GEOMETRIES),
  /** Its number, values or pattern, as typed. */
  parameter: v.string(),
  cells: v.array(v.string()),
  /** The second area of a copy, once that has been placed. */
  copy: v.optional(v.array(v.string())),
});

export const draftSchema = v.object({
  size: whole(1, LARGEST_SIZE),
  /** 0 where there are no boxes. */
  boxWidth: whole(0, LARGEST_SIZE),
  /** In place of the boxes, each cell's region from 1. See `regionsOf`. */
  regions: v.optional(v.array(v.number())),
  /** See `symbolsOf`. */
  symbols: v.array(v.string()),
  /** Values count from 1, whatever their symbols, and 0 is a blank. */
  givens: v.record(v.string(), v.number()),
  /** The only values that a cell may take, or null for any. */
  marks: v.record(v.string(), v.nullable(v.array(v.number()))),
  rules: v.array(v.string()),
  clues: v.array(clueSchema),
  labels: v.record(v.picklist(LABELS), v.optional(v.string())),
});

export type Clue = v.InferOutput<typeof clueSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;

/** Changes in a row with the same `group` are undone as one. */
export type Change = (changes: Partial<Draft>, group?: string) => void;

/** The widths that boxes can have, from the narrowest. */
export function boxWidthsOf(size: number): number[] {
  return range(size).filter((width) => width > 1 && size % width === 0);
}

export function usualBoxWidth(size: number): number {
  return boxWidthsOf(size).find((width) => width * width >= size) ?? 0;
}

export function blankDraft(size: number): Draft {
  const boxWidth = usualBoxWidth(size);
  return { size, boxWidth, symbols: [], givens: {}, marks: {}, rules: [], clues: [], labels: {} };
}

export function namesOf({ size }: Draft): string[] {
  return range(size * size).map((cell) => cellName(cell, size));
}

export function numbersTo(size: number): string[] {
  return range(size).map((index) => String(index + 1));
}

export function symbolsOf({ symbols, size }: Draft): string[] {
  return symbols.length === size ? symbols : numbersTo(size);
}

/** Each cell's given, or "". */
export function givensOf(draft: Draft): string[] {
  const symbols = symbolsOf(draft);
  return namesOf(draft).map((name) => symbols[(draft.givens[name] ?? 0) - 1] ?? "");
}

export function regionsOf({ regions, size }: Draft): number[] | undefined {
  return regions?.length === size * size ? regions : undefined;
}

/** Each cell's region or box from 1. Where there are neither, regions start out as the rows. */
export function divisionOf(draft: Draft): number[] {
  const { size } = draft;
  const width = draft.boxWidth || size;
  const height = size / width;
  const boxOf = (cell: number) => {
    const [row, column] = rowAndColumn(cell, size);
    return row - (row % height) + Math.floor(column / width) + 1;
  };
  return regionsOf(draft) ?? range(size * size).map(boxOf);
}

/** The clues with that one in place of its earlier self. One with no cells is gone. */
export function withClue(clues: Clue[], clue: Clue): Clue[] {
  const all = clues.some(({ id }) => id === clue.id)
    ? clues.map((each) => (each.id === clue.id ? clue : each))
    : [...clues, clue];
  return all.filter(({ cells }) => cells.length > 0);
}

export function withoutClue(clues: Clue[], clue: Clue): Clue[] {
  return clues.filter(({ id }) => id !== clue.id);
}

export function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** A record by cell, with new values for these cells. */
export function withAll<T>(old: Record<string, T>, cells: string[], valueOf: (cell: string) => T) {
  return { ...old, ...Object.fromEntries(cells.map((cell) => [cell, valueOf(cell)])) };
}

/** The value goes into all the cells, or out of them if all have it. 0 clears them. */
export function withMarkToggled(marks: Draft["marks"], cells: string[], value: number) {
  const isEverywhere = cells.every((cell) => marks[cell]?.includes(value));
  return withAll(marks, cells, (cell) => {
    const others = marks[cell]?.filter((each) => each !== value) ?? [];
    const values = isEverywhere ? others : [...others, value].sort((a, b) => a - b);
    return value > 0 && values.length > 0 ? values : null;
  });
}

/** A cell's marks, unless they are all too large for the grid. */
export function marksAt({ marks, size }: Draft, cell: string): number[] | undefined {
  const values = marks[cell]?.filter((value) => value <= size);
  return values?.length === 0 && marks[cell]?.length ? undefined : values;
}
