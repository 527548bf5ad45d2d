import { useLayoutEffect, useRef, useState, type KeyboardEvent } from "react";
import { ARROWS } from "../../grid/geometry";
import { lightOf, written, type BoardProps, type Values } from "../../play/game";
import { PlayTable } from "../../play/PlayTable";
import { Keypad } from "../../ui/Keypad";
import { classes, join } from "../../ui/words";
import { symbolTyped } from "../typing";
import { type Alphametic, type Figure } from "./model";
import { Sum } from "./Sum";

interface Props extends BoardProps {
  puzzle: Alphametic;
  givens: Values;
}

export function AlphameticBoard({ puzzle, givens, ...props }: Props) {
  const { position, lights, onChange, notices, children } = props;
  const { places, digits, alphabet } = puzzle;
  const [cursor, setCursor] = useState(places[0] ?? "");
  const board = useRef<HTMLDivElement>(null);
  const values = { ...position.values, ...givens };

  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (board.current?.contains(focused) && !focused?.classList.contains("cursor"))
      board.current.querySelector<HTMLElement>(".cursor")?.focus();
  }, [cursor]);

  function enter(digit: string) {
    if (!(cursor in givens)) onChange?.({ values: written(position.values, { [cursor]: digit }) });
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [down, right] = ARROWS[key] ?? [];
    const digit = symbolTyped(digits, key, values[cursor]);
    const letter = symbolTyped(alphabet, key);
    if (down !== undefined && right !== undefined)
      setCursor(places.at((places.indexOf(cursor) + down + right) % places.length) ?? cursor);
    else if (key === "Backspace" || key === "Delete") enter("");
    else if (digit) enter(digit);
    else if (letter) setCursor(letter);
    else return;
    event.preventDefault();
  }

  // Of all the copies of the chosen letter, the first is the stop for the Tab key.
  const tabStop = puzzle.terms
    .flatMap(({ figures }) => figures)
    .find(({ place }) => place === cursor);

  function tileOf(figure: Figure, key: number) {
    const { text, place } = figure;
    if (!place)
      return (
        <span key={key} className="tile plain">
          {text}
        </span>
      );
    const value = values[place];
    const light = lightOf(lights, place, !!value);
    return (
      <button
        key={key}
        type="button"
        className={classes(
          "tile",
          place === cursor && "cursor",
          place in givens && "given",
          !value && "blank",
          light,
        )}
        tabIndex={figure === tabStop ? 0 : -1}
        aria-label={join(", ", place, value ?? "blank", place in givens && "given", light)}
        onClick={({ currentTarget }) => {
          setCursor(place);
          currentTarget.focus();
        }}
        onKeyDown={onKeyDown}
      >
        <span className="corner">{text === "?" && !onChange ? place : value && text}</span>
        {value ?? text}
      </button>
    );
  }

  return (
    <PlayTable
      notices={notices}
      board={
        <div
          ref={board}
          role="group"
          aria-label="Alphametic"
          aria-describedby="sum-keys"
          className={classes("card", !onChange && "still")}
        >
          <Sum {...{ puzzle, tileOf }} />
          <p className="keys" id="sum-keys">
            Type a letter or use the arrows to choose it, then type its digit.
          </p>
        </div>
      }
      pad={
        onChange && (
          <Keypad
            symbols={digits}
            spent={(digit) => alphabet.some((letter) => values[letter] === digit)}
            onPress={enter}
          >
            <button type="button" onClick={() => enter("")}>
              Erase
            </button>
          </Keypad>
        )
      }
    >
      {" "}
      {children}
    </PlayTable>
  );
}
