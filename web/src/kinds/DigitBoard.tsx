import type { ReactNode } from "react";
import type { Look } from "../grid/Cell";
import { spokenCell } from "../grid/geometry";
import { Grid } from "../grid/Grid";
import { lightOf, type BoardProps } from "../play/game";
import { PlayTable } from "../play/PlayTable";
import { Keypad } from "../ui/Keypad";
import { classes, join } from "../ui/words";
import { candidatesOf, peersHolding, symbolsOf, type Digits } from "./digits";
import { useDigitCursor } from "./useDigitCursor";

const HELP = "Arrows move. Space switches the pencil on and off. Backspace erases.";
const ENTRY_HELP = "Arrows move. Space leaves a cell blank. Backspace erases.";

interface Props extends BoardProps {
  digits: Digits;
  label: string;
  className: string;
  /** For each cell, its clues, for those who cannot see them drawn. */
  spoken: string[];
  isBlock?: (cell: number) => boolean;
  /** How often a solution has each symbol, if that is known. */
  copies?: number;
  /** SVG to draw over the cells, and the room that it needs around them. */
  picture: ReactNode;
  margin?: number;
}

export function DigitBoard(props: Props) {
  const { digits, position, lights, onChange, notices, children } = props;
  const { label, className, spoken, isBlock, copies = Infinity, picture, margin } = props;
  const { width, height, symbols, names, givens } = digits;
  const { values, marks } = position;
  const pen = useDigitCursor(digits, props, isBlock);
  const { cursor, isPencil, setPencil } = pen;
  const isEntering = !!props.onPuzzle;
  const shown = symbolsOf(digits, values);

  function lookOf(cell: number): Look {
    if (isBlock?.(cell))
      return { className: "block", inert: true, label: join(", ", "block", spoken[cell]) };
    const place = names[cell] ?? "";
    const text = shown[cell];
    const pencilled = (text ? [] : (marks[place] ?? [])).filter(
      (mark) => peersHolding(digits, values, cell, mark).length === 0,
    );
    const isStruck = (symbol: string) => lights.struck[place]?.includes(symbol);
    const light = pen.objectors.includes(cell) ? "clash" : lightOf(lights, place, !!text);
    const isGiven = isEntering ? !!text : !!givens[cell];
    return {
      text,
      marks: pencilled.length
        ? symbols
            .map((each) => (pencilled.includes(each) ? (isStruck(each) ? "-" : "") + each : ""))
            .join(" ")
        : undefined,
      className: classes(
        isGiven && "given",
        onChange && digits.peers[cursor]?.has(cell) && "near",
        onChange && text !== undefined && text === shown[cursor] && "same",
        light,
      ),
      label: join(
        ", ",
        text ?? "blank",
        isGiven && "given",
        light,
        pencilled.length > 0 && `marks ${pencilled.join(" ")}`,
        spokenCell(cell, width),
        spoken[cell],
      ),
    };
  }

  const board = (
    <Grid
      help={isEntering ? ENTRY_HELP : HELP}
      className={classes("digits", className, !onChange && "still")}
      {...{ label, width, height, cursor, margin, lookOf }}
      {...pen.handlers}
    >
      {picture}
    </Grid>
  );
  const pad = onChange && (
    <Keypad
      symbols={symbols}
      spent={(symbol) => shown.filter((each) => each === symbol).length >= copies}
      onPress={pen.press}
    >
      {isEntering ? (
        <button type="button" onClick={() => pen.press("")}>
          Blank
        </button>
      ) : (
        <button type="button" aria-pressed={isPencil} onClick={() => setPencil(!isPencil)}>
          Pencil
        </button>
      )}
      <button type="button" onClick={pen.erase}>
        Erase
      </button>
      {!isEntering && (
        <button type="button" onClick={() => onChange({ marks: candidatesOf(digits) })}>
          Fill in marks
        </button>
      )}
      <span className="spoken" role="status">
        {pen.objectors.length > 0
          ? "That mark is ruled out"
          : isPencil
            ? "Pencil on"
            : "Pencil off"}
      </span>
    </Keypad>
  );
  return <PlayTable {...{ board, pad, notices }}>{children}</PlayTable>;
}
