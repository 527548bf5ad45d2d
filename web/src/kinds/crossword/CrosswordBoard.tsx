import { useRef } from "react";
import type { Clue, Direction } from "../../api/types";
import type { GridHandle } from "../../grid/Grid";
import type { BoardProps } from "../../play/game";
import { Formatted } from "../../ui/Formatted";
import { Table } from "../../ui/Table";
import { useScrollToCurrent } from "../../ui/useScrollToCurrent";
import { classes } from "../../ui/words";
import { useWordPlay, WordBoard } from "../WordBoard";
import { letterAt, type WordPuzzle } from "../wordPuzzle";

const wordingOf = ({ text, html, enumeration }: Clue) => (
  <>
    {html ? <Formatted html={html} /> : text}
    {enumeration && ` (${enumeration})`}
  </>
);

interface ListProps {
  direction: Direction;
  clues: Clue[];
  current?: Clue;
  isDone: (clue: Clue) => boolean;
  onPick: (clue: Clue) => void;
}

function ClueList({ direction, clues, current, isDone, onPick }: ListProps) {
  const list = useScrollToCurrent<HTMLUListElement>(current);
  return (
    <section>
      <h2>{direction === "across" ? "Across" : "Down"}</h2>
      <ul ref={list}>
        {clues.map(
          (clue, index) =>
            clue.direction === direction && (
              <li key={index}>
                <button
                  type="button"
                  className={classes("quiet", isDone(clue) && "spent")}
                  aria-current={clue === current}
                  onClick={() => onPick(clue)}
                >
                  <b>{clue.number}</b> <span dir="auto">{wordingOf(clue)}</span>
                </button>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}

export function CrosswordBoard({
  puzzle,
  clues,
  ...props
}: BoardProps & { puzzle: WordPuzzle; clues: Clue[] }) {
  const { children, ...board } = props;
  const { cursor } = useWordPlay(puzzle, props);
  const grid = useRef<GridHandle>(null);
  const current = clues.find(({ slots }) => slots.includes(cursor.slot?.name ?? ""));
  const cellsOf = (clue: Clue) => clue.cells.map((name) => puzzle.names.indexOf(name));
  const isDone = (clue: Clue) =>
    cellsOf(clue).every((cell) => letterAt(puzzle, props.position.values, cell));

  function onPick(clue: Clue) {
    cursor.enter({ name: clue.slots[0] ?? "", direction: clue.direction, cells: cellsOf(clue) });
    grid.current?.focus();
  }

  const turner = (by: number, label: string, glyph: string) => (
    <button
      type="button"
      className="quiet"
      aria-label={label}
      tabIndex={-1}
      // A phone's keyboard stays up while the grid keeps the focus.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => cursor.nextSlot(by)}
    >
      {glyph}
    </button>
  );

  return (
    <Table
      board={
        <>
          {clues.length > 0 && (
            <div className="current-clue">
              {turner(-1, "Previous clue", "‹")}
              <p role="status">
                <b>{current && `${current.number} ${current.direction}`}</b>{" "}
                <span dir="auto">{current && wordingOf(current)}</span>
              </p>
              {turner(1, "Next clue", "›")}
            </div>
          )}
          <WordBoard
            ref={grid}
            label="Crossword"
            wantsKeyboard
            {...{ puzzle, cursor }}
            {...board}
          />
        </>
      }
    >
      {children}
      {clues.length > 0 && (
        <div className="clues" dir={puzzle.rightToLeft ? "rtl" : undefined}>
          {(["across", "down"] as const).map((direction) => (
            <ClueList key={direction} {...{ direction, clues, current, isDone, onPick }} />
          ))}
        </div>
      )}
    </Table>
  );
}
