import { useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { Direction } from "../../api/types";
import type { GridHandle } from "../../grid/Grid";
import type { BoardProps } from "../../play/game";
import { PlayTable } from "../../play/PlayTable";
import { Formatted } from "../../ui/Formatted";
import { useScrollToCurrent } from "../../ui/useScrollToCurrent";
import { classes } from "../../ui/words";
import { useWordPlay, WordBoard } from "../WordBoard";
import { letterAt, type WordPuzzle } from "../wordPuzzle";
import type { PlayedClue } from "./answers";

const wordingOf = ({ text, html, enumeration }: PlayedClue) => (
  <>
    {html ? <Formatted html={html} /> : text}
    {enumeration && ` (${enumeration})`}
  </>
);

interface ListProps {
  direction: Direction;
  clues: PlayedClue[];
  current: PlayedClue[];
  isDone: (clue: PlayedClue) => boolean;
  onPick: (clue: PlayedClue) => void;
}

function ClueList({ direction, clues, current, isDone, onPick }: ListProps) {
  const list = useScrollToCurrent<HTMLUListElement>(current[0]);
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
                  aria-current={current.includes(clue)}
                  aria-disabled={clue.parts.length === 0}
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

interface Props extends BoardProps {
  puzzle: WordPuzzle;
  clues: PlayedClue[];
  /** Is told which clue the cursor is on. */
  onClue: (clue?: PlayedClue) => void;
}

export function CrosswordBoard({ puzzle, clues, onClue, ...props }: Props) {
  const { position, lights, onChange, notices, children } = props;
  const { cursor } = useWordPlay(puzzle, props);
  const grid = useRef<GridHandle>(null);
  const { answer } = cursor;
  const current = clues.filter(
    ({ parts }) =>
      parts.length > 0 &&
      parts.length === answer.length &&
      parts.every((part, at) => part === answer[at]),
  );
  useEffect(() => {
    onClue(current[0]);
  });
  const isDone = ({ parts }: PlayedClue) =>
    parts.length > 0 &&
    parts.every(({ cells }) => cells.every((cell) => letterAt(puzzle, position.values, cell)));

  function onPick({ parts }: PlayedClue) {
    if (!parts[0]) return;
    // The grid can only bring the cursor into view once it has moved.
    const [first] = parts;
    flushSync(() => cursor.enter(first, puzzle.answers?.includes(parts) ? parts : undefined));
    grid.current?.focus();
  }

  const turner = (by: number, label: string, glyph: string) => (
    <button
      type="button"
      className="quiet"
      aria-label={label}
      tabIndex={-1}
      onClick={() => cursor.nextSlot(by)}
    >
      {glyph}
    </button>
  );

  return (
    <PlayTable
      notices={notices}
      board={
        <>
          {clues.length > 0 && (
            <div className="current-clue">
              {turner(-1, "Previous clue", "‹")}
              <div role="status">
                {current.map((clue, index) => (
                  <p key={index}>
                    <b>
                      {clue.number} {clue.direction}
                    </b>{" "}
                    <span dir="auto">{wordingOf(clue)}</span>
                  </p>
                ))}
                {current.length === 0 && <p>No clue</p>}
              </div>
              {puzzle.takesRebus && (
                <button
                  type="button"
                  className="rebus"
                  aria-pressed={cursor.isRebus}
                  onClick={() => {
                    cursor.toggleRebus();
                    grid.current?.focus();
                  }}
                >
                  Rebus
                </button>
              )}
              {turner(1, "Next clue", "›")}
            </div>
          )}
          <WordBoard
            ref={grid}
            label="Crossword"
            wantsKeyboard
            {...{ puzzle, cursor, position, lights, onChange }}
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
    </PlayTable>
  );
}
