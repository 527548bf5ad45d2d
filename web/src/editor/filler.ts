/** The searches behind a fill, and how its result reaches the draft. */
import { stream } from "../api/client";
import { Problem, problemOf } from "../api/problem";
import type { Options } from "../api/engine";
import type { Outcome, Progress, Solution } from "../api/types";
import { cellName, findSlots, type Slot } from "../grid/geometry";
import type { Writing } from "../grid/useWordCursor";
import { reportOf } from "../play/referee";
import { counted, join } from "../ui/words";
import { changeGrid } from "./changes";
import {
  entryOf,
  isEmpty,
  isKept,
  withLetters,
  type Draft,
  type DraftCell,
  type DraftDoc,
} from "./draft";
import { gridText } from "./notation";
import { bannedIn } from "./personalList";
import { savedVocabulary, searchOptions } from "./vocabulary";

const SEEDS = 1e9;
/** For a search that a wider one follows if it fails. */
const TRIAL_SECONDS = 1;
const NO_FILL = "no-fill";

/** Gives the cells that the draft is to have. */
export type Filling = (filler: Filler) => Promise<DraftCell[]>;

export function pencilledIn(start: DraftCell[], fill: Solution): DraftCell[] {
  const found: Writing = (fill.cells ?? []).flatMap(({ letter }, cell) =>
    letter && isEmpty(start[cell]) ? [[cell, letter]] : [],
  );
  return withLetters(start, found, true);
}

/** A `start` is the draft's grid with some letters changed or cleared. */
export class Filler {
  readonly slots: Slot[];

  constructor(
    readonly draft: Draft,
    private readonly signal: AbortSignal,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    this.slots = findSlots(draft);
  }

  /** The gaps of `start`, but for those of the draft that lie outside `scope`. */
  private regionOf(start: DraftCell[], scope: number[]): number[] {
    const inScope = new Set(scope);
    const isWanted = (cell: number) => inScope.has(cell) || !isEmpty(this.draft.cells[cell]);
    return [...start.keys()].filter((cell) => isEmpty(start[cell]) && isWanted(cell));
  }

  search(start: DraftCell[], scope: number[], options: Options) {
    const { width } = this.draft;
    const names = this.regionOf(start, scope).map((cell) => cellName(cell, width));
    const request = {
      ...searchOptions(),
      input: gridText(start, this.draft),
      region: names.length < start.filter(isEmpty).length ? names.join() : undefined,
      seed: Math.floor(Math.random() * SEEDS),
      ...options,
    };
    return stream<Solution>("solve", request, this.signal, this.onProgress);
  }

  /** Fills the first of these that can be filled. Only the last is given all the time. */
  async fill(starts: DraftCell[][], scope: number[], options?: Options): Promise<DraftCell[]> {
    const distinct = new Map(starts.map((start) => [gridText(start, this.draft), start]));
    let failure: Outcome = { status: "timeout" };
    for (const [turn, start] of [...distinct.values()].entries()) {
      if (this.regionOf(start, scope).length === 0) return start;
      const timeout = turn + 1 < distinct.size ? TRIAL_SECONDS : undefined;
      for await (const result of this.search(start, scope, { timeout, ...options })) {
        if (result.cells) return pencilledIn(start, result);
        failure = result;
      }
    }
    throw new Problem(reportOf(failure).text, { code: NO_FILL });
  }

  /** Fills only what was cleared. Short of the `last`, a wider refill beats a weak word. */
  async mend(starts: DraftCell[][], last: DraftCell[]): Promise<DraftCell[]> {
    const { min_score, weak_below } = savedVocabulary.get();
    const good = { min_score: Math.max(min_score, weak_below), timeout: TRIAL_SECONDS };
    return this.fill(starts, [], good).catch((error: unknown) => {
      if (problemOf(error).code !== NO_FILL) throw error;
      return this.fill([...starts, last], []);
    });
  }

  /** The slots in which a letter of the draft is replaced. */
  changedBy(cells: DraftCell[]): Slot[] {
    const old = this.draft.cells;
    const differs = (at: number) => !isEmpty(old[at]) && old[at]?.letter !== cells[at]?.letter;
    return this.slots.filter((slot) => slot.cells.some(differs));
  }
}

/** A task that does the work, and takes its result unless the grid has changed meanwhile. */
export function performing(doc: DraftDoc, filling: Filling) {
  return async (signal: AbortSignal, onProgress: (progress: Progress) => void) => {
    const filler = new Filler(doc.get(), signal, onProgress);
    const cells = await filling(filler);
    if (doc.get().cells !== filler.draft.cells) return;
    const count = filler.changedBy(cells).length;
    const isBanned = bannedIn(savedVocabulary.get().banned);
    const staying = filler.slots
      .filter((slot) => isKept(cells, slot))
      .map((slot) => entryOf(cells, slot))
      .filter(isBanned);
    const news = join(
      " ",
      count > 0 && `${counted(count, "entry", "entries")} changed.`,
      staying.length > 0 && `Banned, but kept until you release them: ${staying.join(", ")}.`,
    );
    changeGrid(doc, () => ({ cells }), { news });
  };
}
