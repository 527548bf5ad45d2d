import type { KakuroInfo } from "../../api/types";
import { range } from "../../grid/geometry";
import type { Game, Values } from "../../play/game";
import { join } from "../../ui/words";
import { DigitBoard } from "../DigitBoard";
import { candidatesOf, layOut, symbolsOf, type Digits } from "../digits";
import { Sums } from "./Sums";

/** A clue says its sums, and a white cell its place in each of its runs. */
function spokenSums({ cells, runs }: KakuroInfo, names: string[]): string[] {
  return cells.map(({ down, across }, cell) => {
    const places = runs.flatMap(({ direction, sum, cells: run }) => {
      const at = run.indexOf(names[cell] ?? "");
      return at < 0 ? [] : `cell ${at + 1} of ${run.length} in ${sum} ${direction}`;
    });
    return join(", ", !!across && `${across} across`, !!down && `${down} down`, ...places);
  });
}

export function kakuroGame(info: KakuroInfo): Game {
  const { width, height, cells, runs } = info;
  const groups = runs.map((run) => run.cells);
  const digits: Digits = {
    ...layOut(info, groups),
    symbols: Array.from("123456789"),
    givens: cells.map(({ letter }) => Number(letter ?? 0)),
    candidates: cells.map(({ candidates }) => candidates ?? []),
  };
  const { names, givens } = digits;
  const spoken = spokenSums(info, names);
  const isBlock = (cell: number) => cells[cell]?.type !== "open";

  function attemptOf(values: Values): string {
    const texts = symbolsOf(digits, values).map((text, cell) =>
      isBlock(cell) ? "#" : (text ?? "."),
    );
    return range(height)
      .map((row) => texts.slice(row * width, (row + 1) * width).join(""))
      .join("/");
  }

  return {
    text: info.puzzle.text,
    blanks: names.filter((_, cell) => !isBlock(cell) && !givens[cell]),
    rules: "Each run of white cells adds up to its clue, with digits from 1 to 9 that all differ.",
    attemptOf,
    showsClashes: true,
    valuesOf: ({ solution = "" }) => {
      const texts = solution.replaceAll("/", "");
      return Object.fromEntries(
        names.flatMap((name, cell) => (isBlock(cell) ? [] : [[name, texts[cell]]])),
      );
    },
    candidates: candidatesOf(digits),
    board: (props) => (
      <DigitBoard
        label="Kakuro"
        className="kakuro"
        picture={<Sums info={info} />}
        {...{ digits, spoken, isBlock }}
        {...props}
      />
    ),
  };
}
