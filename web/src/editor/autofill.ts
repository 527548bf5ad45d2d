/** Filling and refilling. Each changes as few of the autofill's letters as it can, and no others. */
import { Problem } from "../api/problem";
import type { Slot } from "../grid/geometry";
import type { Writing } from "../grid/useWordCursor";
import { reportOf } from "../play/referee";
import { entryOf, isComplete, isEmpty, withLetters, withoutPencil, type DraftCell } from "./draft";
import { pencilledIn, type Filler, type Filling } from "./filler";
import { bannedIn } from "./personalList";
import { savedVocabulary } from "./vocabulary";

/** In steps from cell to cell: how far a refill reaches, each time that less was not enough. */
const REACHES = [0, 1, 2, 3, 4, 6, 9];
/** A refill that changes this share of its letters is different enough. */
const FRESH = 0.3;

/** The cells that so many steps along the slots lead to. */
export function around(seeds: number[], steps: number, slots: Slot[]): number[] {
  const reached = new Set(seeds);
  for (let step = 0, size = 0; step < steps && reached.size > size; step++) {
    size = reached.size;
    const next = slots.flatMap(({ cells }) =>
      cells.filter((_, at) => reached.has(cells[at - 1] ?? -1) || reached.has(cells[at + 1] ?? -1)),
    );
    for (const cell of next) reached.add(cell);
  }
  return [...reached];
}

/** The grid without the autofill's letters in ever wider rings around some cells. */
function rings(cells: DraftCell[], seeds: number[], slots: Slot[], within?: Set<number>) {
  return REACHES.map((steps) =>
    withoutPencil(
      cells,
      around(seeds, steps, slots).filter((cell) => within?.has(cell) ?? true),
    ),
  );
}

/** Another fill of a part that is full, or nothing if it is proved to have no other. */
async function findOther(filler: Filler, scope: number[]): Promise<DraftCell[] | undefined> {
  const old = filler.draft.cells;
  const start = withoutPencil(old, scope);
  const loose = scope.filter((cell) => old[cell]?.pencilled);
  const changes = (cells = old) =>
    loose.filter((cell) => cells[cell]?.letter !== old[cell]?.letter).length;

  // Of any two fills one is new. Two good ones are tried first, but only a listing proves anything.
  let best: DraftCell[] | undefined;
  for (const options of [{ alternatives: 2 }, { limit: 2 }]) {
    for await (const result of filler.search(start, scope, options)) {
      if (!result.cells && (best ?? result.status === "none")) return best;
      if (!result.cells) throw new Problem(reportOf(result).text);
      const cells = pencilledIn(start, result);
      if (changes(cells) > changes(best)) best = cells;
      if (changes(best) >= FRESH * loose.length) break;
    }
    if (best) break;
  }
  return best;
}

/** The autofill's letters in the banned words that reach into the scope. */
function bannedCells({ draft: { cells }, slots }: Filler, scope: Set<number>): number[] {
  const isBanned = bannedIn(savedVocabulary.get().banned);
  return slots
    .filter((slot) => slot.cells.some((cell) => scope.has(cell)) && isBanned(entryOf(cells, slot)))
    .flatMap((slot) => slot.cells.filter((cell) => cells[cell]?.pencilled));
}

/** Fills the gaps of the grid or of a selection, or gives one that is full a different fill. */
export function autofill(selection: number[] | undefined): Filling {
  return async (filler) => {
    const { draft, slots } = filler;
    const { cells } = draft;
    const scope = selection ?? [...cells.keys()];
    const gaps = scope.filter((cell) => isEmpty(cells[cell]));
    const banned = bannedCells(filler, new Set(scope));
    const cleared = withoutPencil(cells, scope);

    if (banned.length > 0) {
      const starts = rings(gaps.length > 0 ? cells : cleared, banned, slots);
      return filler.fill([...starts, withoutPencil(cells)], scope);
    }
    if (gaps.length > 0)
      return filler.fill([...rings(cells, gaps, slots, new Set(scope)), cleared], scope);
    if (!scope.some((cell) => cells[cell]?.pencilled))
      throw new Problem("every letter here is yours; erase some, or release them to the autofill");
    const other = await findOther(filler, scope);
    if (other) return other;
    throw new Problem(
      selection
        ? "there is no other fill of this selection; select more cells"
        : "there is no other fill of this grid",
    );
  };
}

/** Replaces the autofill's letters in these cells, and as few around them as will do. */
export function refill(seeds: number[]): Filling {
  return async (filler) => {
    const { cells } = filler.draft;
    if (!seeds.some((cell) => cells[cell]?.pencilled)) return cells;
    return filler.mend(rings(cells, seeds, filler.slots), withoutPencil(cells));
  };
}

/** Types a word in, and mends the entries across it. `room` is the grid that it was proved in. */
export function placeWord(writing: Writing, room: DraftCell[]): Filling {
  return async (filler) => {
    const old = filler.draft.cells;
    const cells = withLetters(old, writing);
    if (room === old) return cells;
    const changed = writing.flatMap(([cell, letter]) => (old[cell]?.letter === letter ? [] : cell));

    // The engine takes a complete entry on trust, so each that has changed must have a gap.
    const last = withLetters(room, writing);
    const unproved = filler.changedBy(cells).filter((slot) => !isComplete(entryOf(last, slot)));
    const cleared = new Set([...last.keys()].filter((cell) => isEmpty(last[cell])));
    const starts = rings(cells, changed, filler.slots, cleared).filter((start) =>
      unproved.every((slot) => !isComplete(entryOf(start, slot))),
    );
    return filler.mend(starts, last);
  };
}
