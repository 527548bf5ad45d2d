import { useState, type KeyboardEvent } from "react";
import { ARROWS, neighbour } from "../grid/geometry";
import { written, type BoardProps, type Values } from "../play/game";
import { peersHolding, type Digits } from "./digits";
import { symbolTyped } from "./typing";

const BLANKS = "0. ";

/** The cursor and the pencil of a grid of digits. While givens are typed in, it moves on by itself. */
export function useDigitCursor(
  digits: Digits,
  { position: { values, marks }, onChange, onPuzzle }: BoardProps,
  isBlock?: (cell: number) => boolean,
) {
  const { symbols, names, givens } = digits;
  const [cursor, setCursor] = useState(() => {
    const open = [...givens.keys()].filter((cell) => !isBlock?.(cell));
    return open.find((cell) => !givens[cell]) ?? open[0] ?? 0;
  });
  const [isPencil, setPencil] = useState(false);
  const [refused, setRefused] = useState<{ cell: number; symbol: string }>();
  const name = names[cursor] ?? "";
  // A number of two digits needs the cursor to stay.
  const advances = !!onPuzzle && symbols.every((symbol) => symbol.length === 1);

  /** An empty symbol leaves a blank. */
  function writeOn(run: string[]) {
    const changes: Values = Object.fromEntries(
      names.slice(cursor, cursor + run.length).map((place, at) => [place, run[at]]),
    );
    onChange?.({ values: written(values, changes) });
    if (advances) setCursor(Math.min(cursor + run.length, names.length - 1));
  }

  function pencil(symbol: string) {
    if (peersHolding(digits, values, cursor, symbol).length > 0)
      return setRefused({ cell: cursor, symbol });
    const before = marks[name] ?? [];
    const toggled = symbols.filter((each) => before.includes(each) !== (each === symbol));
    onChange?.({ marks: { ...marks, [name]: toggled } });
  }

  function press(symbol: string) {
    setRefused(undefined);
    if (givens[cursor]) return;
    if (!isPencil) writeOn([symbol]);
    else if (!values[name]) pencil(symbol);
  }

  function erase() {
    const cell = advances && !values[name] ? Math.max(cursor - 1, 0) : cursor;
    const place = names[cell] ?? "";
    setCursor(cell);
    if (values[place]) onChange?.({ values: written(values, { [place]: "" }) });
    else if (marks[place]?.length) onChange?.({ marks: { ...marks, [place]: [] } });
  }

  function moveBy(down: number, right: number) {
    let next = neighbour(digits, cursor, down, right);
    while (next !== undefined && isBlock?.(next)) next = neighbour(digits, next, down, right);
    setCursor(next ?? cursor);
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const move = ARROWS[key];
    if (move) moveBy(...move);
    else if (key === " " && onPuzzle) press("");
    else if (key === " ") setPencil(!isPencil);
    else if (key === "Delete" && onPuzzle) onChange?.({ values: written(values, { [name]: "" }) });
    else if (key === "Backspace" || key === "Delete") erase();
    else return false;
    return true;
  }

  /** The symbol of a key, "" for a blank, or nothing for any other. */
  const symbolOf = (key: string, held?: string) =>
    symbolTyped(symbols, key, held) ?? (BLANKS.includes(key) ? "" : undefined);

  /** A few cells run on from the cursor. Anything more is for the engine to read. */
  function onPaste(text: string) {
    const run = Array.from(text.replace(/\s/g, ""), (key) => symbolOf(key));
    const isRun = advances && run.length <= digits.width && run.every((each) => each !== undefined);
    if (isRun) writeOn(run);
    else onPuzzle?.(text);
  }

  function onText(text: string) {
    if (onPuzzle && text.length > 1) return onPaste(text);
    const symbol = text ? symbolOf(text, values[name]) : undefined;
    if (symbol === "" && !onPuzzle) erase();
    else if (symbol !== undefined) press(symbol);
  }

  return {
    ...{ cursor, isPencil, setPencil, press, erase },
    /** The cells that rule out the mark that was just tried. */
    objectors: refused?.cell === cursor ? peersHolding(digits, values, cursor, refused.symbol) : [],
    handlers: { onPick: setCursor, onKey, onText, onPaste: onPuzzle && onPaste },
  };
}
