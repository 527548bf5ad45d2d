/**
 * A clue belongs to its answer. It stands wherever the grid has that answer, and is set aside for
 * as long as the grid has not.
 */
import { cellNamed, cellsBetween, type Slot } from "../grid/geometry";
import { entryKey, entryOf, GAP, isComplete, slotsOf, type Draft, type DraftClue } from "./draft";
import { withMentions } from "./mentions";

export interface Placed {
  /** Among the draft's clues. */
  index: number;
  /** With its entries and answers brought up to date. */
  clue: DraftClue;
  /** There are none for an imported clue that has cells of its own. */
  slots: Slot[];
}

export interface Placement {
  placed: Placed[];
  /** Those that are worth keeping. */
  aside: DraftClue[];
}

/** A clue that was written for an unfinished entry takes any word that fills the gaps. */
function suits(entry: string, answer: string | undefined): boolean {
  if (answer === undefined || answer === entry) return true;
  const [letters, wanted] = [Array.from(entry), Array.from(answer)];
  return (
    letters.length === wanted.length &&
    wanted.every((letter, at) => letter === GAP || letter === letters[at])
  );
}

/** The clue as it stands on these entries. Once they are complete, it is theirs for good. */
function boundTo(clue: DraftClue, entries: string[], words: string[]): DraftClue {
  return {
    ...clue,
    entries,
    answers: words.map((word, part) => (isComplete(word) ? word : (clue.answers?.[part] ?? word))),
    heading: entries.join() === clue.entries.join() ? clue.heading : undefined,
  };
}

function onOwnCells(clue: DraftClue, { cells, width }: Draft): DraftClue | undefined {
  const ranges = clue.heading?.replace(/".*"/, "").matchAll(/(r\d+c\d+)(?:-(r\d+c\d+))?/g) ?? [];
  const path = [...ranges].flatMap(([, from = "", to = from]) =>
    cellsBetween(cellNamed(from, width), cellNamed(to, width), width),
  );
  const word = entryOf(cells, { cells: path });
  const isOpen = path.every((cell) => cells[cell]?.type === "open");
  return clue.heading && isOpen && suits(word, clue.answers?.[0])
    ? boundTo(clue, [], [word])
    : undefined;
}

export function placeClues(draft: Draft, slots: Slot[]): Placement {
  const { cells, width, clues } = draft;
  if (clues.length === 0) return { placed: [], aside: [] };
  const byKey = new Map(slots.map((slot) => [entryKey(slot, width), slot]));
  const byWord = new Map(slots.map((slot) => [entryOf(cells, slot), slot]));
  const taken = new Set<Slot>();
  const found = new Map<number, Placed>();

  function homeOf(clue: DraftClue, part: number, mayMove: boolean): Slot | undefined {
    const [own, answer] = [byKey.get(clue.entries[part] ?? ""), clue.answers?.[part]];
    // An imported puzzle may give one entry several clues.
    if (own && suits(entryOf(cells, own), answer) && (!!clue.heading || !taken.has(own)))
      return own;
    const other = mayMove && answer && isComplete(answer) ? byWord.get(answer) : undefined;
    return other && !taken.has(other) ? other : undefined;
  }

  function place(clue: DraftClue, index: number, mayMove: boolean) {
    const homes = clue.entries.flatMap((_, part) => homeOf(clue, part, mayMove) ?? []);
    if (found.has(index) || homes.length < clue.entries.length) return;
    const keys = homes.map((slot) => entryKey(slot, width));
    const words = homes.map((slot) => entryOf(cells, slot));
    const bound = homes.length > 0 ? boundTo(clue, keys, words) : onOwnCells(clue, draft);
    for (const slot of homes) taken.add(slot);
    if (bound) found.set(index, { index, clue: bound, slots: homes });
  }

  // Of two that claim an entry, one that is at home wins, then a linked one, then the newer.
  const claims = [...clues.entries()].sort(
    ([i, a], [j, b]) => b.entries.length - a.entries.length || j - i,
  );
  for (const mayMove of [false, true])
    for (const [index, clue] of claims) place(clue, index, mayMove);
  return {
    placed: clues.flatMap((_, index) => found.get(index) ?? []),
    aside: clues.filter(({ text }, index) => text.trim() && !found.has(index)),
  };
}

/** The clues, each knowing its present answer. This must come before any change of the grid. */
export function boundClues(draft: Draft, slots: Slot[]): DraftClue[] {
  const clues = [...draft.clues];
  for (const { index, clue } of placeClues(draft, slots).placed) clues[index] = clue;
  return clues;
}

/** By slot, the clue that starts there, or else the one that runs on into it. */
export function cluesBySlot({ placed }: Placement): Map<Slot, Placed> {
  return new Map([
    ...placed.flatMap((each) => each.slots.map((slot) => [slot, each] as const)),
    ...placed.flatMap((each) => each.slots.slice(0, 1).map((slot) => [slot, each] as const)),
  ]);
}

/** How many entries have a clue. */
export function countClued({ placed }: Placement): number {
  return new Set(placed.flatMap(({ clue, slots }) => (clue.text.trim() ? slots : []))).size;
}

function isBlank({ text, enumeration, entries, heading }: DraftClue): boolean {
  return !text && !enumeration && !heading && entries.length < 2;
}

/** Changes the clue that stands at `old`, or else writes one, for these slots. */
export function withClue(
  draft: Draft,
  old: Placed | undefined,
  slots: Slot[],
  changes: Partial<DraftClue>,
): DraftClue[] {
  const entries = slots.map((slot) => entryKey(slot, draft.width));
  const words = slots.map((slot) => entryOf(draft.cells, slot));
  const changed = { entries, text: "", ...old?.clue, ...changes };
  // A number that is typed means the entry that has it now.
  if (changes.text !== undefined) changed.mentions = undefined;
  const clue = slots.length > 0 ? boundTo({ ...changed, answers: [] }, entries, words) : changed;
  const written = isBlank(clue) ? [] : [withMentions(clue, draft, slotsOf(draft))];
  return draft.clues.toSpliced(old?.index ?? draft.clues.length, 1, ...written);
}

/** The lengths of a phrase's words, as in 3,4-5. */
export function enumerationOf(phrase: string): string {
  return phrase
    .replace(/[^\p{L}\p{N}\s-]/gu, "")
    .replace(/^[\s-]+|[\s-]+$/g, "")
    .replace(/[\p{L}\p{N}]+/gu, (word) => String(Array.from(word).length))
    .replace(/[\s-]+/g, (gap) => (gap.includes("-") ? "-" : ","));
}
