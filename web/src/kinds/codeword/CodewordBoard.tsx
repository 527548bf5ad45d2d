import { useRef } from "react";
import type { GridHandle } from "../../grid/Grid";
import { useWordCursor, type Writing } from "../../grid/useWordCursor";
import { written, type BoardProps, type Lights, type Values } from "../../play/game";
import { PlayTable } from "../../play/PlayTable";
import { classes } from "../../ui/words";
import { WordBoard } from "../WordBoard";
import { placesNamed, type WordPuzzle } from "../wordPuzzle";

const LATIN = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/** The board knows cells, so a number stands for all of its own, and a slot for those in it. */
function lightsByCell(puzzle: WordPuzzle, lights: Lights): Lights {
  const spread = (places: Set<string>) =>
    new Set([
      ...puzzle.names.filter((_, cell) => places.has(puzzle.cells[cell]?.number ?? "")),
      ...[...places].flatMap((place) => placesNamed(puzzle, place)),
    ]);
  const { lit, settled, wrong, clashing } = lights;
  return {
    ...lights,
    lit: spread(lit),
    settled: spread(settled),
    wrong: spread(wrong),
    clashing: spread(clashing),
  };
}

function Alphabet({ used }: { used: (string | undefined)[] }) {
  if (!used.some((letter) => LATIN.includes(letter ?? "")) && used.some(Boolean)) return null;
  return (
    <p className="alphabet">
      <span className="spoken">Letters left:</span>
      {LATIN.map((letter) =>
        used.includes(letter) ? (
          <s key={letter} aria-hidden>
            {letter}
          </s>
        ) : (
          <b key={letter}>{letter}</b>
        ),
      )}
    </p>
  );
}

export function CodewordBoard({ puzzle, ...props }: BoardProps & { puzzle: WordPuzzle }) {
  const { position, lights, onChange, notices, children } = props;
  const { cells, names } = puzzle;
  const grid = useRef<GridHandle>(null);
  const numberAt = (cell: number) => cells[cell]?.number ?? "";
  const at = (cell: number) => cells[cell]?.letter ?? position.values[numberAt(cell)];

  function write(writing: Writing) {
    const own = writing.filter(([cell]) => !cells[cell]?.letter);
    const changes = Object.fromEntries(own.map(([cell, text]) => [numberAt(cell), text]));
    if (own.length > 0) onChange?.({ values: written(position.values, changes) });
  }
  const canVisit = (cell: number) => cells[cell]?.type === "open";
  const cursor = useWordCursor({ ...puzzle, canVisit }, (cell) => !!at(cell), write);

  const homes = new Map(cells.map((_, cell) => [numberAt(cell), cell] as const).reverse());
  const key = [...homes].filter(([number]) => number).sort(([a], [b]) => Number(a) - Number(b));
  const letters = key.map(([, cell]) => at(cell));
  const clashes = (cell: number) => !!at(cell) && lights.clashing.has(numberAt(cell));
  const values: Values = Object.fromEntries(names.map((name, cell) => [name, at(cell)]));
  const lit = onChange ? new Set([numberAt(cursor.cell)]) : lights.lit;

  function goTo(cell: number) {
    cursor.moveTo(cell);
    grid.current?.focus();
  }

  return (
    <PlayTable
      notices={notices}
      board={
        <WordBoard
          ref={grid}
          label="Codeword"
          wantsKeyboard
          spokenCorner="number"
          position={{ values, marks: {} }}
          lights={lightsByCell(puzzle, { ...lights, lit })}
          {...{ puzzle, cursor, onChange }}
        />
      }
    >
      <section className="card stack" aria-label="Key">
        <div className="code-key">
          {key.map(([number, cell]) => (
            <button
              key={number}
              type="button"
              className={classes("tile", cells[cell]?.letter && "given", clashes(cell) && "clash")}
              onClick={() => goTo(cell)}
            >
              <span className="corner">{number}</span>
              <span className="spoken">{at(cell) ? " is " : " is blank"}</span>
              {at(cell)}
              {clashes(cell) && <span className="spoken"> and clashes</span>}
            </button>
          ))}
        </div>
        <Alphabet used={letters} />
      </section>
      {children}
    </PlayTable>
  );
}
