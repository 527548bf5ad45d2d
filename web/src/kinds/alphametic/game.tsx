import type { AlphameticInfo } from "../../api/types";
import type { Game } from "../../play/game";
import { join } from "../../ui/words";
import { AlphameticBoard } from "./AlphameticBoard";
import { alphameticOf, attemptOf, valuesOf } from "./model";

export function alphameticGame(info: AlphameticInfo): Game {
  const puzzle = alphameticOf(info);
  const givens = Object.fromEntries(
    Object.entries(info.givens).map(([letter, digit]) => [letter, String(digit)]),
  );
  return {
    text: info.puzzle.text,
    blanks: puzzle.places.filter((place) => !(place in givens)),
    rules: join(
      " ",
      info.alphabet.length > 0 && "Each letter stands for a digit of its own.",
      info.hidden_count > 0 && "A ? may be any digit.",
      info.nonzero.length > 0 && "No word starts with 0.",
      info.base !== 10 && `The base is ${info.base}.`,
    ),
    attemptOf: (values) => attemptOf(puzzle, { ...values, ...givens }),
    showsClashes: true,
    valuesOf: (solution) => valuesOf(puzzle, solution),
    board: (props) => <AlphameticBoard {...{ puzzle, givens }} {...props} />,
  };
}
