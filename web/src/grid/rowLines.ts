import type { Cell } from "../api/types";
import { range } from "./geometry";

function cellText({ type, letter }: Cell): string {
  if (type !== "open") return type === "block" ? "#" : "~";
  if (!letter) return ".";
  return /^[\p{L}0-9]$/u.test(letter) ? letter : `[${letter.replace(/[[\]\\#]/g, "\\$&")}]`;
}

/** A word grid in cruxel's notation. */
export function rowLines(cells: Cell[], width: number): string[] {
  return range(cells.length / width).map((row) =>
    cells
      .slice(row * width, (row + 1) * width)
      .map(cellText)
      .join(""),
  );
}
