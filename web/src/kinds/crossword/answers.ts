/** The cells that each clue is answered in, as the cursor follows them. */
import type { Clue } from "../../api/types";
import { cellNamed, type Slot } from "../../grid/geometry";
import type { WordPuzzle } from "../wordPuzzle";

export interface PlayedClue extends Clue {
  /** The slots of its answer, in order. A clue may have none. */
  parts: Slot[];
}

/** Cells that are no slot of the grid. A path that crosses itself starts a new part there. */
function ownParts({ number, direction }: Clue, cells: number[], key: number): Slot[] {
  const runs: number[][] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run && !run.includes(cell)) run.push(cell);
    else runs.push([cell]);
  }
  return runs.map((run, at) => ({ name: `${key}.${at}`, title: number, direction, cells: run }));
}

export function playedClues({ slots, width, cells }: WordPuzzle, clues: Clue[]): PlayedClue[] {
  const named = new Map(slots.map((slot) => [slot.name, slot]));
  return clues.map((clue, key) => {
    const path = clue.cells
      .map((name) => cellNamed(name, width))
      .filter((cell) => cells[cell]?.type === "open");
    const parts = clue.slots.flatMap((name) => named.get(name) ?? []);
    const isUsual = parts.flatMap((slot) => slot.cells).join() === path.join();
    return { ...clue, parts: isUsual ? parts : ownParts(clue, path, key) };
  });
}

/**
 * The slots and answers for the cursor. A clue such as "See 1" is no answer of its own. A run of cells
 * without a clue is one only if the clues leave out some of it, or keep to the usual slots.
 */
export function cursorLayout({ slots }: WordPuzzle, clues: PlayedClue[]) {
  const taken = new Set<Slot>();
  const leading = new Set<PlayedClue>();
  for (const clue of [...clues].sort((a, b) => b.parts.length - a.parts.length)) {
    if (clue.parts.some((part) => !taken.has(part))) leading.add(clue);
    for (const part of clue.parts) taken.add(part);
  }
  const own = [...taken].filter((part) => !slots.includes(part));
  const covered = new Set(own.flatMap(({ cells }) => cells));
  const unclued = slots.filter(
    (slot) => !taken.has(slot) && slot.cells.some((cell) => !covered.has(cell)),
  );
  const answers = [
    ...clues.filter((clue) => leading.has(clue)).map(({ parts }) => parts),
    ...unclued.map((slot) => [slot]),
  ];
  return { slots: [...new Set(answers.flat())], answers };
}
