/** The setter's tools: a few of the page's own, and one for each type of clue that the engine has. */
import { ask } from "../api/client";
import type { ConstraintType, Geometry } from "../api/types";
import { capitalised } from "../ui/words";
import { blankDraft } from "./draft";
import { textOf } from "./notation";

export interface Tool {
  name: string;
  label: string;
  group: string;
  /** How it is used. */
  help: string;
  type?: ConstraintType;
}

const ownTool = (label: string, help: string): Tool => ({
  name: label,
  label,
  group: "Grid",
  help,
});

export const DIGITS = ownTool("Digits", "Pick a cell or drag over several, and type the given.");
export const SELECT = ownTool("Select", "Pick a clue to change it. Pick again for the next there.");
export const REGIONS = ownTool(
  "Regions",
  "Drag a region over its neighbours, or pick a cell and type its region's number.",
);
export const MARKS = ownTool(
  "Pencil marks",
  "Pick or drag over cells, and type the only digits they may hold.",
);

const OUTSIDE = "Outside the grid";

/** In the order of the palette. */
const USES: Record<Exclude<Geometry, "grid">, [group: string, help: string]> = {
  area: ["Cages", "Drag over its cells, or pick them one by one."],
  copy: ["Cages", "Drag over an area. Then pick where the copy of its first cell goes."],
  line: ["Lines", "Drag from its first cell, or pick its cells in order."],
  side: ["Between cells", "Pick a side of a cell, or drag across it."],
  corner: ["Between cells", "Pick a corner where four cells meet."],
  cells: ["In cells", "Pick cells to mark them, and again to clear them."],
  "row-or-column": [OUTSIDE, "Pick a place beside the grid."],
  diagonal: [OUTSIDE, "Pick a place beside the grid, or drag from it along the diagonal."],
};

export function toolsOf(types: ConstraintType[]): Tool[] {
  const drawn = Object.entries(USES).flatMap(([geometry, [group, help]]) =>
    types
      .filter((type) => type.geometry === geometry)
      .map((type) => ({ name: type.name, label: capitalised(type.label), group, help, type })),
  );
  return [DIGITS, SELECT, REGIONS, MARKS, ...drawn];
}

export async function listConstraintTypes(signal: AbortSignal): Promise<ConstraintType[]> {
  const options = { input: textOf(blankDraft(4)), constraint_types: true };
  return (await ask<{ constraint_types: ConstraintType[] }>("info", options, signal))
    .constraint_types;
}
