import { useEffect, type Ref } from "react";
import type { Look } from "../grid/Cell";
import { Grid, type GridHandle } from "../grid/Grid";
import { useWordCursor, type WordCursor, type Writing } from "../grid/useWordCursor";
import { Bars, cellClasses, spokenPlace, spokenWordCell, wordGridClass } from "../grid/wordLook";
import { lightOf, written, type BoardProps } from "../play/game";
import { notice } from "../state/notice";
import { classes, join } from "../ui/words";
import { letterAt, type WordPuzzle } from "./wordPuzzle";

const HELP = "Arrows move, Space turns, and Enter goes to the next slot.";
const OVERRUN = "The answer has no room for more letters. Enter goes to the next one.";
const OVERRUN_MS = 5000;
const REBUS_HELP = "Escape starts and ends a cell of several letters.";

/** The cursor of a word puzzle in play, and a way to write in all but its given cells. */
export function useWordPlay(puzzle: WordPuzzle, { position: { values }, onChange }: BoardProps) {
  function write(writing: Writing) {
    const own = writing.filter(([cell]) => !puzzle.cells[cell]?.letter);
    const changes = Object.fromEntries(own.map(([cell, text]) => [puzzle.names[cell] ?? "", text]));
    if (own.length > 0) onChange?.({ values: written(values, changes) });
  }
  const cursor = useWordCursor(
    { ...puzzle, canVisit: (cell) => puzzle.cells[cell]?.type === "open" },
    (cell) => !!letterAt(puzzle, values, cell),
    write,
  );
  useEffect(() => {
    if (!cursor.isOverrun) return;
    notice.set({ text: OVERRUN });
    const clear = () => notice.get()?.text === OVERRUN && notice.set(undefined);
    const timer = setTimeout(clear, OVERRUN_MS);
    return () => {
      clearTimeout(timer);
      clear();
    };
  }, [cursor.isOverrun]);
  return { cursor, write };
}

interface Props extends Pick<BoardProps, "position" | "lights" | "onChange"> {
  label: string;
  puzzle: WordPuzzle;
  cursor: WordCursor;
  wantsKeyboard?: boolean;
  /** What to call the number in a cell's corner, where the name of its slot does not tell it. */
  spokenCorner?: string;
  ref?: Ref<GridHandle>;
}

export function WordBoard(props: Props) {
  const { puzzle, cursor, position, lights, onChange, spokenCorner, ...grid } = props;
  const { width, height, cells, names } = puzzle;
  const inAnswer = new Set(cursor.answer.flatMap((slot) => slot.cells));

  function lookOf(index: number): Look {
    const cell = cells[index] ?? { type: "block" };
    const text = letterAt(puzzle, position.values, index);
    const light = lightOf(lights, names[index] ?? "", !!text);
    const corner = spokenCorner && cell.number && `${spokenCorner} ${cell.number}`;
    const place = join(". ", corner, light, spokenPlace(index, width, cursor.slotAt(index)));
    return {
      text,
      corner: cell.number,
      inert: cell.type !== "open",
      className: classes(
        cellClasses(cell),
        cell.letter && "given",
        inAnswer.has(index) && "slot",
        light,
      ),
      label: spokenWordCell(cell, text, place),
    };
  }

  return (
    <Grid
      {...grid}
      {...{ width, height, lookOf }}
      help={puzzle.takesRebus ? `${HELP} ${REBUS_HELP}` : HELP}
      rightToLeft={puzzle.rightToLeft}
      className={classes(wordGridClass(cells), !onChange && "still")}
      cursor={cursor.cell}
      onPick={cursor.onPick}
      onKey={cursor.onKey}
      onText={cursor.onText}
    >
      <Bars {...{ cells, width }} />
    </Grid>
  );
}
