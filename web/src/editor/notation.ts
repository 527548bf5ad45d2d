/** Drafts to and from cruxel's text of a crossword. */
import type { CrosswordInfo } from "../api/types";
import { labelLines, labelsOf } from "../files/labels";
import { cellName, findSlots } from "../grid/geometry";
import { rowLines } from "../grid/rowLines";
import { join } from "../ui/words";
import {
  entryKey,
  typedSlots,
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
export function gridText(cells: DraftCell[], width: number): string {
  return ["kind: crossword", ...gridLines(cells, width)].join("\n");
}

function clueLines(draft: Draft): string[] {
  const order = findSlots(draft).map((slot) => entryKey(slot, draft.width));
  const isPlaced = ({ entries }: DraftClue) =>
    entries.length > 0 && entries.every((key) => order.includes(key));
  return draft.clues
    .filter((clue) => clue.heading ?? (clue.text.trim() && isPlaced(clue)))
    .map(({ heading, entries, enumeration, text, html }) => {
      const counts = enumeration && `(${enumeration.replace(/[)\\]/g, "\\$&")})`;
      const start = heading?.slice(0, -1) ?? join(" ", "clue", ...entries, counts);
      return html ? `${start} html: ${html}` : `${start}: ${text.replace(/\s+/g, " ")}`;
    });
}

export function textOf(draft: Draft): string {
  const { cells, width } = draft;
  const locked = cells.some(({ pencilled }) => pencilled) ? typedSlots(draft) : [];
  return [
    "kind: crossword",
    ...labelLines(draft.labels),
    ...gridLines(cells, width),
    ...marksLine("circles", cells, width, ({ circled }) => only(circled)),
    ...marksLine("shaded", cells, width, ({ shaded }) => only(shaded)),
    ...marksLine("revealed", cells, width, ({ revealed }) => only(revealed)),
    ...marksLine("numbers", cells, width, ({ number = "" }) => only(number, `:${number}`)),
    ...listLine(
      "locked",
      locked.map((slot) => entryKey(slot, width)),
    ),
    ...clueLines(draft),
    "",
  ].join("\n");
}

/** Where some entries are locked, or `isAutofill`, the others count as the autofill's. */
export function draftOf(info: CrosswordInfo, isAutofill = info.locked.length > 0): Draft {
  const { width, height } = info;
  const lines = info.puzzle.text.split("\n");
  const hasOwnNumbers = lines.some((line) => line.startsWith("numbers:"));
  const slots = findSlots(info);
  // The server lists the slots in the same order, but may number them in the puzzle's own way.
  const slotNamed = (name: string) =>
    slots[info.slots.findIndex((slot) => slot.name === name)] ?? [];
  const locked = new Set(info.locked.flatMap(slotNamed).flatMap((slot) => slot.cells));
  const written = lines.filter((line) => line.startsWith("clue "));

  return {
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
}
