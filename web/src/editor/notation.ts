/** Drafts to and from cruxel's text of a crossword. */
import type { CrosswordInfo } from "../api/types";
import { labelLines, labelsOf } from "../files/labels";
import { cellName, cellNamed, findSlots, type Slot } from "../grid/geometry";
import { rowLines } from "../grid/rowLines";
import { join } from "../ui/words";
import { boundClues, placeClues, type Placed } from "./clues";
import {
  entryKey,
  isKept,
  isTyped,
  type Draft,
  type DraftCell,
  type DraftClue,
  type Symmetry,
} from "./draft";

function listLine(key: string, items: string[]): string[] {
  return items.length > 0 ? [`${key}: ${items.join(" ")}`] : [];
}

/** `suffixes` gives what follows the cell's name, for each mark that the cell has. */
function marksLine(
  key: string,
  cells: DraftCell[],
  width: number,
  suffixes: (cell: DraftCell) => string[],
) {
  return listLine(
    key,
    cells.flatMap((cell, at) => suffixes(cell).map((suffix) => cellName(at, width) + suffix)),
  );
}

const only = (applies: unknown, suffix = "") => (applies ? [suffix] : []);

function gridLines(cells: DraftCell[], width: number): string[] {
  const bars = (cell: DraftCell) => [...only(cell.bar_right, "R"), ...only(cell.bar_below, "B")];
  return [...rowLines(cells, width), ...marksLine("bars", cells, width, bars)];
}

/** All that a search needs. */
export function gridText(cells: DraftCell[], { width, labels }: Draft): string {
  const language = labelLines({ language: labels.language });
  return ["kind: crossword", ...language, ...gridLines(cells, width)].join("\n");
}

function clueLine({ heading, entries, enumeration, text, html }: DraftClue): string {
  const place = heading?.replace(/( \((\\.|[^\\)])*\))?:$/, "") ?? join(" ", "clue", ...entries);
  const counts = enumeration?.trim().replace(/[)\\]/g, "\\$&");
  const start = join(" ", place, counts && `(${counts})`, html && "html");
  return `${start}: ${(html ?? text).replace(/[\t-\r\u2028\u2029]+/g, " ")}`;
}

/** An imported puzzle keeps its own order, until a clue is added or moves. */
function clueLines(draft: Draft, slots: Slot[]): string[] {
  const { placed } = placeClues(draft, slots);
  const rank = ({ slots: [first] }: Placed) => (first ? slots.indexOf(first) : slots.length);
  if (placed.some(({ clue }) => !clue.heading)) placed.sort((a, b) => rank(a) - rank(b));
  return placed.map(({ clue }) => clueLine(clue));
}

/** The typed entries, and the typed letters outside those. Without the line, all are typed. */
function lockedLine({ cells, width }: Draft, slots: Slot[]): string[] {
  if (!cells.some(({ pencilled }) => pencilled)) return [];
  const entries = slots.filter((slot) => isKept(cells, slot));
  const covered = new Set(entries.flatMap((slot) => slot.cells));
  const singles = [...cells.keys()].filter((cell) => isTyped(cells[cell]) && !covered.has(cell));
  const names = [
    ...entries.map((slot) => entryKey(slot, width)),
    ...singles.map((cell) => cellName(cell, width)),
  ];
  return listLine("locked", names.length > 0 ? names : ["none"]);
}

/** With what tells the theme from the fill, by which the grid is judged. */
export function lockedGridText(draft: Draft, slots: Slot[]): string {
  return [gridText(draft.cells, draft), ...lockedLine(draft, slots)].join("\n");
}

export function textOf(draft: Draft): string {
  const { cells, width } = draft;
  const slots = findSlots(draft);
  return [
    "kind: crossword",
    ...labelLines(draft.labels),
    ...gridLines(cells, width),
    ...marksLine("circles", cells, width, ({ circled }) => only(circled)),
    ...marksLine("shaded", cells, width, ({ shaded }) => only(shaded)),
    ...marksLine("revealed", cells, width, ({ revealed }) => only(revealed)),
    ...marksLine("numbers", cells, width, ({ number = "" }) => only(number, `:${number}`)),
    ...lockedLine(draft, slots),
    ...clueLines(draft, slots),
    "",
  ].join("\n");
}

/** Where it says what is locked, or `isAutofill`, the other letters count as the autofill's. */
export function draftOf(
  info: CrosswordInfo,
  isAutofill = info.locked.length > 0 || !!info.locked_cells,
): Draft {
  const { width, height } = info;
  const lines = info.puzzle.text.split("\n");
  const hasOwnNumbers = lines.some((line) => line.startsWith("numbers:"));
  const slots = findSlots(info);
  // The engine lists the slots in the same order, but may number them in the puzzle's own way.
  const slotNamed = (name: string) =>
    slots[info.slots.findIndex((slot) => slot.name === name)] ?? [];
  const locked = new Set([
    ...info.locked.flatMap(slotNamed).flatMap((slot) => slot.cells),
    ...(info.locked_cells ?? []).map((name) => cellNamed(name, width)),
  ]);
  const written = lines.filter((line) => line.startsWith("clue "));

  const draft: Draft = {
    width,
    height,
    cells: info.cells.map((cell, at) => ({
      ...cell,
      number: hasOwnNumbers ? cell.number : undefined,
      pencilled: (isAutofill && cell.letter?.length === 1 && !locked.has(at)) || undefined,
    })),
    clues: info.clues.map(({ slots: names, text, html, enumeration }, index) => ({
      entries: names.flatMap(slotNamed).map((slot) => entryKey(slot, width)),
      text,
      html,
      enumeration,
      heading: written[index]
        ?.slice(0, written[index].length - (html ?? text).length)
        .trimEnd()
        .replace(/ html:$/, ":"),
    })),
    labels: labelsOf(info.puzzle.text),
    symmetry: info.symmetry as Symmetry,
  };
  return { ...draft, clues: boundClues(draft, slots) };
}
