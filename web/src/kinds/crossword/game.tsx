import type { Cell, Clue, CrosswordInfo } from "../../api/types";
import { rowLines } from "../../grid/rowLines";
import type { Game, Values } from "../../play/game";
import { blanksOf, letterAt, letteringOf, placesNamed, wordPuzzleOf } from "../wordPuzzle";
import { cursorLayout, playedClues } from "./answers";
import { CrosswordBoard } from "./CrosswordBoard";
import { explainAnswers, explainFill } from "./explain";

const NO_ANSWERS = "This puzzle came without its answers, so it cannot be checked or solved here.";

/** Other answers, such as a symbol, are shown from the start. */
const isTypable = (letter: string) => /^[\p{L}\p{N}]/u.test(letter);

/** Accents count only as the language has it, and the first letter of a rebus will do. */
function agrees(value: string, answer: string, language = "en"): boolean {
  if (value === answer || /\p{M}/u.test(value + answer)) return value === answer;
  const [first = ""] = answer;
  return [answer, first].some(
    (text) =>
      value.localeCompare(text, language.slice(0, 2), {
        sensitivity: "base",
        ignorePunctuation: true,
      }) === 0,
  );
}

/**
 * A finished crossword is played with its letters hidden. One with clues for its empty cells has
 * answers that nobody here knows. Any other is a grid to fill with any listed words.
 */
export function crosswordGame(info: CrosswordInfo): Game {
  const isFinished = info.empty_count === 0;
  const isHidden = (cell: Cell) => isFinished && !cell.revealed && isTypable(cell.letter ?? "");
  const cells = info.cells.map((cell) => (isHidden(cell) ? { ...cell, letter: undefined } : cell));
  const puzzle = { ...wordPuzzleOf(info.width, cells, info.slots), ...letteringOf(info) };
  const placesOf = (name: string) => placesNamed(puzzle, name);
  const lettersOf = (filled: Cell[]): Values =>
    Object.fromEntries(puzzle.names.map((name, cell) => [name, filled[cell]?.letter]));

  const clues = playedClues(puzzle, info.clues);
  const isUnanswered =
    !isFinished &&
    clues.some(
      ({ parts }) =>
        parts.length === 0 ||
        parts.some((slot) => slot.cells.some((cell) => !info.cells[cell]?.letter)),
    );
  const takesRebus =
    isUnanswered ||
    info.cells.some((cell) => isHidden(cell) && /\p{L}\p{L}|\p{N}./u.test(cell.letter ?? ""));
  const isSymbol = (cell: number) => !isTypable(cells[cell]?.letter ?? "A");
  const played = { ...puzzle, ...cursorLayout(puzzle, clues), takesRebus, isSymbol };
  const answer = isFinished ? lettersOf(info.cells) : undefined;

  let inHand: Clue | undefined;
  const onClue = (clue?: Clue) => (inHand = clue);

  const game: Game = {
    text: info.puzzle.text,
    blanks: blanksOf(puzzle, [...cells.keys()]),
    rules: isFinished ? "" : "This grid has no fixed answer: fill it with any listed words.",
    attemptOf: (values) =>
      rowLines(
        cells.map((cell, at) => ({ ...cell, letter: letterAt(puzzle, values, at) })),
        info.width,
      ).join("\n"),
    valuesOf: (solution) => lettersOf(solution.cells ?? []),
    placesOf,
    answer,
    isOpenEnded: !isFinished,
    whyUncheckable: isUnanswered ? NO_ANSWERS : undefined,
    agrees: (value, wanted) => agrees(value, wanted, info.language),
    explain: (values, signal) =>
      answer
        ? Promise.resolve(explainAnswers(game, clues, answer, values, inHand))
        : explainFill(game, values, signal),
    board: (props) => <CrosswordBoard puzzle={played} {...{ clues, onClue }} {...props} />,
  };
  return game;
}
