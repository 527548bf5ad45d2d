/** A place is a word, and its value is the two ends of its line: "r1c1-r1c3". */
import type { WordsearchInfo } from "../../api/types";
import { cellName, cellNamed, range, rowAndColumn } from "../../grid/geometry";

/** The cells from one to another, or none if no straight line joins them. */
export function lineBetween(from: number, to: number, width: number): number[] {
  const [fromRow, fromColumn] = rowAndColumn(from, width);
  const [toRow, toColumn] = rowAndColumn(to, width);
  const [down, right] = [Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn)];
  if (down && right && down !== right) return [];
  const steps = Math.max(down, right);
  return range(steps + 1).map((step) => from + (step * (to - from)) / (steps || 1));
}

export function lineOf(ends: string, width: number): number[] {
  const [from = 0, to = 0] = ends.split("-").map((name) => cellNamed(name, width));
  return lineBetween(from, to, width);
}

/** The words that a line spells from either end, with their values. */
export function wordsAlong(line: number[], { letters, words, width }: WordsearchInfo) {
  const sorted = [...line].sort((a, b) => a - b);
  const readings = [sorted, [...sorted].reverse()];
  return words.flatMap(({ word }) => {
    const cells = readings.find((each) => each.map((cell) => letters[cell]).join("") === word);
    const ends = cells && [cells[0], cells.at(-1)].map((cell = 0) => cellName(cell, width));
    return ends ? [[word, ends.join("-")] as const] : [];
  });
}
