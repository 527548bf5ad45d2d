import { stream } from "../api/client";
import { Problem } from "../api/problem";
import type { Options } from "../api/transport";
import type { Progress, Solution } from "../api/types";
import { cellName } from "../grid/geometry";
import type { Writing } from "../grid/useWordCursor";
import { reportOf } from "../play/referee";
import type { Doc } from "../state/doc";
import { isEmpty, withLetters, withoutPencil, type Draft } from "./draft";
import { gridText } from "./notation";

const SEEDS = 1e9;

/**
 * Fills the empty cells of the grid or of a rectangle in it. With none, it replaces the letters
 * that it pencilled in before.
 */
export async function autofill(
  savedDraft: Doc<Draft>,
  selection: number[] | undefined,
  vocabulary: Options,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const { cells, width } = savedDraft.get();
  const scope = selection ?? [...cells.keys()];
  const start = scope.some((cell) => isEmpty(cells[cell])) ? cells : withoutPencil(cells, scope);
  if (!scope.some((cell) => isEmpty(start[cell])))
    throw new Problem("every letter here is yours; erase some to make room");

  const corners = [scope[0] ?? 0, scope.at(-1) ?? 0].map((cell) => cellName(cell, width));
  const options = {
    ...vocabulary,
    input: gridText(start, width),
    region: selection && corners.join("-"),
    seed: Math.floor(Math.random() * SEEDS),
  };
  for await (const fill of stream<Solution>("solve", options, signal, onProgress)) {
    if (savedDraft.get().cells !== cells) return;
    if (!fill.cells) throw new Problem(reportOf(fill).text);
    const found: Writing = fill.cells.flatMap(({ letter }, cell) =>
      letter && isEmpty(start[cell]) ? [[cell, letter]] : [],
    );
    savedDraft.change({ cells: withLetters(start, found, true) });
    return;
  }
  throw new Problem("no fill was found in the time allowed");
}
