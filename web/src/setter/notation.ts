/** A draft as the engine's text, and the engine's account of a sudoku as a draft. */
import type { SudokuInfo } from "../api/types";
import { labelLines, labelsOf } from "../files/labels";
import { cellName, range } from "../grid/geometry";
import { join } from "../ui/words";
import {
  givensOf,
  marksAt,
  namesOf,
  numbersTo,
  regionsOf,
  symbolsOf,
  usualBoxWidth,
  type Clue,
  type Draft,
} from "./draft";

/** It is written as a rule, but chosen with the boxes. */
export const NO_BOXES = "noboxes";
const KIND_LINE = "kind: sudoku";

export function ruleLine(name: string): string {
  return `rule: ${name}`;
}

/** A sign at the end of a type's name follows the number: "cage+" has `cage 7+:`. */
export function clueLine({ type, parameter, cells, copy }: Clue): string {
  const [, stem, sign = ""] = /^(.*?)([-+*/]?)$/.exec(type) ?? [];
  const head = join(" ", stem, parameter.trim() + sign);
  return `${head}: ${join(" / ", cells.join(" "), copy?.join(" "))}`;
}

export function regionsLine(draft: Draft): string | undefined {
  const regions = regionsOf(draft);
  return regions && `regions: ${regions.join(" ")}`;
}

export function marksLine(draft: Draft, cell: string): string | undefined {
  const allowed = marksAt(draft, cell)?.map((value) => symbolsOf(draft)[value - 1]);
  return allowed && `marks ${cell}: ${allowed.join(" ")}`;
}

function boxesLine({ size, boxWidth }: Draft): string | undefined {
  if (boxWidth === 0) return ruleLine(NO_BOXES);
  return boxWidth === usualBoxWidth(size) ? undefined : `boxes: ${boxWidth}x${size / boxWidth}`;
}

function symbolsLine(symbols: string[]): string | undefined {
  const areNumbers = symbols.join() === numbersTo(symbols.length).join();
  if (!areNumbers) return `symbols: ${symbols.join("")}`;
  return symbols.length > 9 ? "symbols: numbers" : undefined;
}

/** All but the labels, on which no solution depends. */
export function linesOf(draft: Draft): string[] {
  const { size } = draft;
  const symbols = symbolsOf(draft);
  const cells = givensOf(draft).map((given) => given || ".");
  return [
    KIND_LINE,
    ...range(size).map((row) => cells.slice(row * size, (row + 1) * size).join(" ")),
    symbolsLine(symbols),
    regionsLine(draft) ?? boxesLine(draft),
    ...draft.rules.map(ruleLine),
    ...draft.clues.map(clueLine),
    ...namesOf(draft).map((cell) => marksLine(draft, cell)),
  ].filter((line) => line !== undefined);
}

export function textOf(draft: Draft): string {
  return [KIND_LINE, ...labelLines(draft.labels), ...linesOf(draft).slice(1), ""].join("\n");
}

function cluesOf({ constraints, symbols }: SudokuInfo): Clue[] {
  return constraints
    .filter(({ geometry }) => geometry !== "grid")
    .map(({ type, geometry, number, values, pattern, cells }, id) => {
      const parameter =
        pattern ?? values?.map((value) => symbols[value - 1]).join(" ") ?? String(number ?? "");
      const half = cells.length / 2;
      const areas =
        geometry === "copy" ? { cells: cells.slice(0, half), copy: cells.slice(half) } : { cells };
      return { id, type, geometry, parameter, ...areas };
    });
}

export function draftOf(info: SudokuInfo): Draft {
  const { size, symbols, givens, marks = [], regions, box_width = 0 } = info;
  const byName = <T>(items: T[], isKept: (item: T, cell: number) => boolean) =>
    Object.fromEntries(
      items.flatMap((item, cell) => (isKept(item, cell) ? [[cellName(cell, size), item]] : [])),
    );
  const isJigsaw = box_width === 0 && regions.some(Boolean);
  // The first change would make these untrue.
  const labels = labelsOf(info.puzzle.text);
  delete labels.level;
  delete labels.rating;
  return {
    size,
    boxWidth: isJigsaw ? usualBoxWidth(size) : box_width,
    regions: isJigsaw ? regions : undefined,
    symbols,
    givens: byName(givens, (value) => value > 0),
    marks: byName(
      marks,
      (values, cell) => values.length < size && values.join() !== String(givens[cell]),
    ),
    rules: info.rules.filter((name) => name !== NO_BOXES),
    clues: cluesOf(info),
    labels,
  };
}
