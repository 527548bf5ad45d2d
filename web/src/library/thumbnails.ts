import type { Cell, Info, SudokuInfo } from "../api/types";
import { labelsOf } from "../files/labels";
import { cellName } from "../grid/geometry";
import type { Thumbnail } from "../state/documents";

export function gridThumbnail(width: number, cells: Pick<Cell, "type" | "letter">[]): Thumbnail {
  return { width, cells: cells.map(({ type, letter = "" }) => (type === "open" ? letter : "#")) };
}

/** A puzzle with a player's values in it. A crossword's answers stay hidden. */
export function puzzleThumbnail(
  info: Info,
  values: Partial<Record<string, string>> = {},
): Thumbnail {
  const { size, symbols = [], givens } = info as Partial<SudokuInfo>;
  const { width = size, cells } = info as { width?: number; cells?: Cell[] };
  const shown =
    cells?.map(({ type = "open", letter = "" }) =>
      type !== "open" ? "#" : info.kind === "crossword" ? "" : letter,
    ) ?? (size ? givens?.map((value) => symbols[value - 1] ?? "") : undefined);
  if (width && shown)
    return { width, cells: shown.map((text, at) => values[cellName(at, width)] ?? text) };
  const isBody = (line: string) =>
    line && !line.startsWith("kind:") && Object.keys(labelsOf(line)).length === 0;
  return { lines: info.puzzle.text.split("\n").filter(isBody) };
}
