import type { WordsearchInfo } from "../../api/types";
import type { Game } from "../../play/game";
import { join } from "../../ui/words";
import { WordsearchBoard } from "./WordsearchBoard";

export function wordsearchGame(info: WordsearchInfo): Game {
  const blanks = info.words.map(({ word }) => word);
  return {
    text: info.puzzle.text,
    blanks,
    rules: join(
      " ",
      "Find each word in a straight line. Drag along it, or pick its two ends.",
      info.hidden_lengths.length > 0 && "The first letters left over spell a message.",
    ),
    attemptOf: (values) =>
      blanks.flatMap((word) => (values[word] ? [`${word}:${values[word]}`] : [])).join(" "),
    valuesOf: ({ entries = {} }) => entries,
    board: (props) => <WordsearchBoard info={info} {...props} />,
  };
}
