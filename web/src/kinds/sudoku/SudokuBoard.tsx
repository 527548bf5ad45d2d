import { useMemo, useState, type KeyboardEvent } from "react";
import type { Look } from "../../grid/Cell";
import { ARROWS, neighbour, spokenCell } from "../../grid/geometry";
import { Grid } from "../../grid/Grid";
import { Shapes, SolidShapes } from "../../grid/Shapes";
import { lightOf, written, type BoardProps } from "../../play/game";
import { Keypad } from "../../ui/Keypad";
import { Table } from "../../ui/Table";
import { classes, join } from "../../ui/words";
import { symbolTyped } from "../typing";
import { Borders } from "./Borders";
import { candidatesOf, spokenConstraints, symbolsOf, tidied, type Sudoku } from "./model";

const HELP = "Arrows move. Space switches the pencil on and off. Backspace erases.";

export function SudokuBoard({
  sudoku,
  position,
  lights,
  onChange,
  children,
}: BoardProps & { sudoku: Sudoku }) {
  const { size, symbols, names, givens, regions, shapes, shapes_under_ruling, margin } = sudoku;
  const [cursor, setCursor] = useState(() => Math.max(givens.indexOf(0), 0));
  const [isPencil, setPencil] = useState(false);
  const spoken = useMemo(() => spokenConstraints(sudoku), [sudoku]);
  const candidates = useMemo(() => candidatesOf(sudoku), [sudoku]);
  const [under, over] = useMemo(
    () => [shapes.slice(0, shapes_under_ruling), shapes.slice(shapes_under_ruling)] as const,
    [shapes, shapes_under_ruling],
  );
  const { values } = position;
  const marks = sudoku.pencil_marks ? { ...candidates, ...position.marks } : position.marks;
  const shown = symbolsOf(sudoku, values);
  const isLabelled = shapes.some(({ align }) => align === "left");
  const name = names[cursor] ?? "";

  function enter(symbol: string) {
    if (givens[cursor] || (isPencil && values[name])) return;
    const before = marks[name] ?? [];
    const toggled = symbols.filter((each) => before.includes(each) !== (each === symbol));
    if (isPencil) onChange?.({ marks: { ...marks, [name]: toggled } });
    else onChange?.(tidied(sudoku, { marks, values: written(values, { [name]: symbol }) }));
  }

  function erase() {
    if (values[name]) onChange?.({ values: written(values, { [name]: "" }) });
    else if (marks[name]?.length) onChange?.({ marks: { ...marks, [name]: [] } });
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const move = ARROWS[key];
    if (move) setCursor(neighbour({ width: size, height: size }, cursor, ...move) ?? cursor);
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
        onChange && sudoku.peers[cursor]?.has(cell) && "near",
        onChange && text !== undefined && text === shown[cursor] && "same",
        light,
      ),
      label: join(
        ", ",
        text ?? "blank",
        isGiven && "given",
        light,
        pencilled.length > 0 && `marks ${pencilled.join(" ")}`,
        spokenCell(cell, size),
        spoken[cell],
      ),
    };
  }

  const board = (
    <Grid
      label="Sudoku"
      help={HELP}
      className={classes("sudoku", isLabelled && "labelled", !onChange && "still")}
      width={size}
      height={size}
      onPick={setCursor}
      {...{ cursor, margin, lookOf, onKey, onText }}
    >
      <Shapes shapes={under} />
      <Borders {...{ size, regions }} />
      <SolidShapes shapes={over} />
    </Grid>
  );
  return (
    <Table board={board}>
      {onChange && (
        <Keypad
          symbols={symbols}
          spent={(symbol) => shown.filter((each) => each === symbol).length >= size}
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
            onClick={() => onChange(tidied(sudoku, { values, marks: candidates }))}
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
