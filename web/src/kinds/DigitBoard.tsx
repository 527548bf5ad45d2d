import { useState, type KeyboardEvent, type ReactNode } from "react";
import type { Look } from "../grid/Cell";
import { ARROWS, neighbour, spokenCell } from "../grid/geometry";
import { Grid } from "../grid/Grid";
import { lightOf, written, type BoardProps } from "../play/game";
import { Keypad } from "../ui/Keypad";
import { Table } from "../ui/Table";
import { classes, join } from "../ui/words";
import { candidatesOf, symbolsOf, tidied, type Digits } from "./digits";
import { symbolTyped } from "./typing";

const HELP = "Arrows move. Space switches the pencil on and off. Backspace erases.";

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

export function DigitBoard({ digits, position, lights, onChange, children, ...props }: Props) {
  const { label, className, spoken, isBlock, copies = Infinity, picture, margin } = props;
  const { width, height, symbols, names, givens } = digits;
  const [cursor, setCursor] = useState(() => {
    const open = [...givens.keys()].filter((cell) => !isBlock?.(cell));
    return open.find((cell) => !givens[cell]) ?? open[0] ?? 0;
  });
  const [isPencil, setPencil] = useState(false);
  const { values, marks } = position;
  const shown = symbolsOf(digits, values);
  const name = names[cursor] ?? "";

  function enter(symbol: string) {
    if (givens[cursor] || (isPencil && values[name])) return;
    const before = marks[name] ?? [];
    const toggled = symbols.filter((each) => before.includes(each) !== (each === symbol));
    if (isPencil) onChange?.({ marks: { ...marks, [name]: toggled } });
    else onChange?.(tidied(digits, { marks, values: written(values, { [name]: symbol }) }));
  }

  function erase() {
    if (values[name]) onChange?.({ values: written(values, { [name]: "" }) });
    else if (marks[name]?.length) onChange?.({ marks: { ...marks, [name]: [] } });
  }

  function moveBy(down: number, right: number) {
    let next = neighbour(digits, cursor, down, right);
    while (next !== undefined && isBlock?.(next)) next = neighbour(digits, next, down, right);
    setCursor(next ?? cursor);
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const move = ARROWS[key];
    if (move) moveBy(...move);
    else if (key === " ") setPencil(!isPencil);
    else if (key === "Backspace" || key === "Delete") erase();
    else return false;
    return true;
  }

  function onText(text: string) {
    const symbol = symbolTyped(symbols, text, values[name]);
    if (symbol) enter(symbol);
    else if (text === "0" || text === ".") erase();
  }

  function lookOf(cell: number): Look {
    if (isBlock?.(cell))
      return { className: "block", inert: true, label: join(", ", "block", spoken[cell]) };
    const place = names[cell] ?? "";
    const text = shown[cell];
    const pencilled = text ? [] : (marks[place] ?? []);
    const isStruck = (symbol: string) => lights.struck[place]?.includes(symbol);
    const light = text && lights.clashing.has(place) ? "clash" : lightOf(lights, place);
    const isGiven = !!givens[cell];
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
      help={HELP}
      className={classes("digits", className, !onChange && "still")}
      onPick={setCursor}
      {...{ label, width, height, cursor, margin, lookOf, onKey, onText }}
    >
      {picture}
    </Grid>
  );
  return (
    <Table board={board}>
      {onChange && (
        <Keypad
          symbols={symbols}
          spent={(symbol) => shown.filter((each) => each === symbol).length >= copies}
          onPress={enter}
        >
          <button type="button" aria-pressed={isPencil} onClick={() => setPencil(!isPencil)}>
            Pencil
          </button>
          <button type="button" onClick={erase}>
            Erase
          </button>
          <button
            type="button"
            onClick={() => onChange(tidied(digits, { values, marks: candidatesOf(digits) }))}
          >
            Fill in marks
          </button>
          <span className="spoken" role="status">
            {isPencil ? "Pencil on" : "Pencil off"}
          </span>
        </Keypad>
      )}
      {children}
    </Table>
  );
}
