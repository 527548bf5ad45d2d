/** What crosswords and fill-ins have in common when they are drawn. */
import type { Cell } from "../api/types";
import { classes, join } from "../ui/words";
import { rowAndColumn, slotTitle, spokenCell, type Slot } from "./geometry";

/** Past this share of blocks, as in a kriss-kross, they are left out rather than inked. */
const SPARSE = 0.42;

export function wordGridClass(cells: Cell[]): string {
  const blocks = cells.filter(({ type }) => type !== "open").length;
  return classes("words", blocks > SPARSE * cells.length && "sparse");
}

export function cellClasses({ type, circled, shaded }: Cell): string {
  return classes(type, circled && "circled", shaded && "shaded");
}

export function spokenWordCell(cell: Cell, letter: string | undefined, place: string): string {
  const content = cell.type === "open" ? (letter ?? "") || "blank" : "block";
  return join(", ", content, cell.circled && "circled", cell.shaded && "shaded", place);
}

export function spokenPlace(cell: number, width: number, slot: Slot | undefined): string {
  const inSlot =
    slot && `${slotTitle(slot)}, letter ${slot.cells.indexOf(cell) + 1} of ${slot.cells.length}`;
  return join(". ", inSlot, spokenCell(cell, width));
}

export function Bars({ cells, width }: { cells: Cell[]; width: number }) {
  const bars = cells.map(({ bar_right, bar_below }, cell) => {
    const [row, column] = rowAndColumn(cell, width);
    return join("", bar_right && `M${column + 1} ${row}v1`, bar_below && `M${column} ${row + 1}h1`);
  });
  return <path className="bar" d={bars.join("")} />;
}
