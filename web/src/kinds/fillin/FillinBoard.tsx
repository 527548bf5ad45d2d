import { useRef } from "react";
import type { FillinInfo } from "../../api/types";
import type { Slot } from "../../grid/geometry";
import type { GridHandle } from "../../grid/Grid";
import type { BoardProps } from "../../play/game";
import { Table } from "../../ui/Table";
import { classes, counted, join } from "../../ui/words";
import { useWordPlay, WordBoard } from "../WordBoard";
import { letterAt, type WordPuzzle } from "../wordPuzzle";

type Word = FillinInfo["words"][number] & { isUsed: boolean };

/** Each complete entry crosses off one copy of its word. */
function crossedOff(words: FillinInfo["words"], entries: string[]): Word[] {
  const left = new Map<string, number>();
  for (const entry of entries) left.set(entry, (left.get(entry) ?? 0) + 1);
  return words.map((word) => {
    const count = left.get(word.word) ?? 0;
    left.set(word.word, count - 1);
    return { ...word, isUsed: count > 0 };
  });
}

function HiddenWord({ letters }: { letters: (string | undefined)[] }) {
  return (
    <p className="hidden-word" role="status">
      Hidden word
      <span className="spoken">{letters.map((letter) => letter ?? "blank").join(" ")}</span>
      <span aria-hidden>
        {letters.map((letter, at) => (
          <b key={at}>{letter}</b>
        ))}
      </span>
    </p>
  );
}

function WordList({ words }: { words: Word[] }) {
  const lengths = [...new Set(words.map(({ length }) => length))].sort((a, b) => a - b);
  const unit = words.every(({ word }) => /^\d+$/.test(word)) ? "digit" : "letter";
  return (
    <section className="word-list" aria-label="All the words">
      {lengths.map((length) => (
        <div key={length}>
          <h2>{counted(length, unit)}</h2>
          <ul>
            {words.map(
              (word, index) =>
                word.length === length && (
                  <li key={index} dir="auto">
                    {word.isUsed ? (
                      <s>
                        {word.spelling}
                        <span className="spoken"> (used)</span>
                      </s>
                    ) : (
                      word.spelling
                    )}
                  </li>
                ),
            )}
          </ul>
        </div>
      ))}
    </section>
  );
}

/** What a word of the list puts in each cell. */
export function cellsOfWord({ words }: FillinInfo, word: string): string[] {
  return words.find((listed) => listed.word === word)?.syllables ?? Array.from(word);
}

export function FillinBoard({
  puzzle,
  info,
  ...props
}: BoardProps & { puzzle: WordPuzzle; info: FillinInfo }) {
  const { children, ...board } = props;
  const { cursor, write } = useWordPlay(puzzle, props);
  const grid = useRef<GridHandle>(null);
  const { slot } = cursor;
  const at = (cell: number) => letterAt(puzzle, props.position.values, cell);
  const entryOf = ({ cells }: Slot) => cells.map((cell) => at(cell) ?? "?").join("");
  const words = crossedOff(info.words, puzzle.slots.map(entryOf));

  const fits = (word: string) =>
    slot?.cells.every((cell, index) => !at(cell) || at(cell) === cellsOfWord(info, word)[index]);

  function place(word: string) {
    write(slot?.cells.map((cell, index) => [cell, cellsOfWord(info, word)[index] ?? ""]) ?? []);
    grid.current?.focus();
  }

  /** The letters that complete crossing entries need stay. */
  function erase() {
    const complete = puzzle.slots.filter((other) => other !== slot && other.cells.every(at));
    const needed = new Set(
      complete.flatMap(({ cells }) => cells.map((cell) => puzzle.names[cell])),
    );
    write(
      slot?.cells.filter((cell) => !needed.has(puzzle.names[cell])).map((cell) => [cell, ""]) ?? [],
    );
  }

  return (
    <Table
      board={
        <>
          {info.shaded.length > 0 && (
            <HiddenWord letters={info.shaded.map((name) => at(puzzle.names.indexOf(name)))} />
          )}
          <WordBoard ref={grid} label="Fill-in" {...{ puzzle, cursor }} {...board} />
        </>
      }
    >
      {props.onChange && slot && (
        <section className="card stack" aria-labelledby="choices">
          <h2 id="choices">Words for this slot</h2>
          <div className="chips">
            {words.map(
              ({ word, spelling, length, isUsed }, index) =>
                length === slot.cells.length && (
                  <button
                    key={index}
                    type="button"
                    className={classes(isUsed ? "used" : fits(word) ? "fits" : "spent")}
                    aria-label={join(
                      ", ",
                      spelling,
                      isUsed ? "used" : !fits(word) && "does not fit",
                    )}
                    onClick={() => place(word)}
                  >
                    {spelling}
                  </button>
                ),
            )}
            <button type="button" className="quiet" onClick={erase}>
              Erase
            </button>
          </div>
        </section>
      )}
      {children}
      <WordList words={words} />
    </Table>
  );
}
