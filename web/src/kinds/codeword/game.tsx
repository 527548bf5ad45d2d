import type { CodewordInfo } from "../../api/types";
import type { Game } from "../../play/game";
import { letteringOf, wordPuzzleOf } from "../wordPuzzle";
import { CodewordBoard } from "./CodewordBoard";

/** A place is a number, so a letter that is written there is in all of its cells. */
export function codewordGame(info: CodewordInfo): Game {
  const puzzle = { ...wordPuzzleOf(info.width, info.cells, info.slots), ...letteringOf(info) };
  const numbers = info.cells.flatMap(({ number, letter }) => (number && !letter ? [number] : []));
  return {
    text: info.puzzle.text,
    blanks: [...new Set(numbers)],
    rules: "Each number stands for a different letter. Type one, and it fills all of its cells.",
    attemptOf: (values) =>
      ["key:", ...Object.entries(values).map((pair) => pair.join("="))].join(" "),
    showsClashes: true,
    valuesOf: ({ key = {} }) => key,
    board: (props) => <CodewordBoard puzzle={puzzle} {...props} />,
  };
}
