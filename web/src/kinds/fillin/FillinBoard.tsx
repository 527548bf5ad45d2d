import { useRef, useState } from "react";
import type { FillinInfo } from "../../api/types";
import type { Slot } from "../../grid/geometry";
import type { GridHandle } from "../../grid/Grid";
import type { BoardProps } from "../../play/game";
import { PlayTable } from "../../play/PlayTable";
import { Message } from "../../ui/Message";
import { counted, join } from "../../ui/words";
import { useWordPlay, WordBoard } from "../WordBoard";
import { letterAt, namesOf, type WordPuzzle } from "../wordPuzzle";

type Word = FillinInfo["words"][number] & { isUsed: boolean };

/** Why a word was not written in. It lapses when the slot or the letters change. */
interface Refusal {
  slot: Slot;
  values: string;
  cells: number[];
  text: string;
}

const STATES = ["fits", "spent", "used"] as const;
const SPOKEN = { fits: "", spent: "does not fit", used: "used" };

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
  const { position, lights, onChange, notices, children } = props;
  const { cursor, write } = useWordPlay(puzzle, props);
  const grid = useRef<GridHandle>(null);
  const { slot } = cursor;
  const at = (cell: number) => letterAt(puzzle, position.values, cell);
  const entryOf = ({ cells }: Slot) => cells.map((cell) => at(cell) ?? "?").join("");
  const words = crossedOff(info.words, puzzle.slots.map(entryOf));

  const [refusal, setRefusal] = useState<Refusal>();
  const isCurrent =
    !!onChange && refusal?.slot === slot && refusal?.values === JSON.stringify(position.values);
  const conflict = isCurrent ? refusal : undefined;

  const clashesOf = (word: string) => {
    const letters = cellsOfWord(info, word);
    return slot?.cells.filter((cell, index) => at(cell) && at(cell) !== letters[index]) ?? [];
  };
  const stateOf = ({ word, isUsed }: Word) =>
    isUsed ? "used" : clashesOf(word).length > 0 ? "spent" : "fits";

  /** A word goes in only where it changes no letter, and while the list has a copy of it left. */
  function place({ word, spelling }: Word, into: Slot) {
    const letters = cellsOfWord(info, word);
    const clashes = clashesOf(word);
    const refuse = (cells: number[], text: string) =>
      setRefusal({ slot: into, values: JSON.stringify(position.values), cells, text });
    if (entryOf(into) === word) return;
    if (clashes.length > 0) {
      const pairs = clashes.map(
        (cell) => `${letters[into.cells.indexOf(cell)] ?? ""} meets ${at(cell) ?? ""}`,
      );
      refuse(clashes, `${spelling} does not fit: ${pairs.join(", ")}.`);
    } else if (words.every((each) => each.word !== word || each.isUsed)) {
      const homes = puzzle.slots.filter((other) => entryOf(other) === word);
      refuse(
        homes.flatMap(({ cells }) => cells),
        `${spelling} is already in the grid.`,
      );
    } else write(into.cells.map((cell, index) => [cell, letters[index] ?? ""]));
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

  // Those that fit come first, as a phone has room for few.
  const choices = STATES.flatMap((state) =>
    words.flatMap((word, key) =>
      word.length === slot?.cells.length && stateOf(word) === state ? [{ word, key, state }] : [],
    ),
  );
  const pad = onChange && slot && (
    <section className="card stack pad-words" aria-label="Words for this slot">
      <h2>Words for this slot</h2>
      <div className="chips" key={slot.name}>
        {choices.map(({ word, key, state }) => (
          <button
            key={key}
            type="button"
            className={state}
            aria-label={join(", ", word.spelling, SPOKEN[state])}
            onClick={() => place(word, slot)}
          >
            {word.spelling}
          </button>
        ))}
        <button type="button" className="quiet" onClick={erase}>
          Erase
        </button>
      </div>
    </section>
  );

  return (
    <PlayTable
      pad={pad}
      notices={
        <>
          <div role="status">{conflict && <Message tone="bad">{conflict.text}</Message>}</div>
          {notices}
        </>
      }
      board={
        <>
          {info.shaded.length > 0 && (
            <HiddenWord letters={info.shaded.map((name) => at(puzzle.names.indexOf(name)))} />
          )}
          <WordBoard
            ref={grid}
            label="Fill-in"
            lights={{ ...lights, clashing: new Set(namesOf(puzzle, conflict?.cells ?? [])) }}
            {...{ puzzle, cursor, position, onChange }}
          />
        </>
      }
    >
      {children}
      <WordList words={words} />
    </PlayTable>
  );
}
