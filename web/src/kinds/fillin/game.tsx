import type { Cell, FillinInfo } from "../../api/types";
import { range } from "../../grid/geometry";
import type { Game } from "../../play/game";
import { join } from "../../ui/words";
import {
  blanksOf,
  letterAt,
  letteringOf,
  namesOf,
  placesNamed,
  wordPuzzleOf,
  type WordPuzzle,
} from "../wordPuzzle";
import { cellsOfWord, FillinBoard } from "./FillinBoard";

/** Rules that fit no flat grid get a row for each slot. Cells that cross share their name. */
function slotBySlot({ slots }: FillinInfo): WordPuzzle {
  const width = Math.max(...slots.map(({ length }) => length));
  const cells = slots.flatMap(({ name, entry }) =>
    range(width).map((at): Cell => {
      const letter = Array.from(entry)[at];
      if (!letter) return { type: "outside" };
      return {
        type: "open",
        letter: letter === "?" ? undefined : letter,
        number: at ? undefined : name,
      };
    }),
  );
  const rows = slots.map((slot, row) => ({ ...slot, direction: "across" as const, row: row + 1 }));
  const names = slots.flatMap((slot) => range(width).map((at) => slot.cells?.[at] ?? ""));
  return { ...wordPuzzleOf(width, cells, rows), names };
}

export function fillinGame(info: FillinInfo): Game {
  const layout =
    info.cells && info.width ? wordPuzzleOf(info.width, info.cells, info.slots) : slotBySlot(info);
  const puzzle = {
    ...layout,
    ...letteringOf(info),
    cells: layout.cells.map((cell, at) => ({
      ...cell,
      shaded: info.shaded.includes(layout.names[at] ?? ""),
    })),
  };
  return {
    text: info.puzzle.text,
    blanks: blanksOf(
      puzzle,
      puzzle.slots.flatMap(({ cells }) => cells),
    ),
    rules: join(
      " ",
      "Pick a slot, then its word. Every word is used once.",
      info.shaded.length > 0 && "The shaded cells spell one more.",
    ),
    attemptOf: (values) =>
      puzzle.slots
        .map(
          ({ name, cells }) =>
            `${name}=${cells.map((cell) => letterAt(puzzle, values, cell) ?? "?").join("")}`,
        )
        .join("\n"),
    valuesOf: ({ entries = {} }) =>
      Object.fromEntries(
        puzzle.slots.flatMap(({ name, cells }) =>
          namesOf(puzzle, cells).map((place, at) => [
            place,
            cellsOfWord(info, entries[name] ?? "")[at],
          ]),
        ),
      ),
    placesOf: (name) => placesNamed(puzzle, name),
    board: (props) => <FillinBoard {...{ puzzle, info }} {...props} />,
  };
}
