import { useRef, useState, type KeyboardEvent, type PointerEvent } from "react";
import type { WordsearchInfo } from "../../api/types";
import type { Look } from "../../grid/Cell";
import { ARROWS, cellName, neighbour, rowAndColumn, spokenCell } from "../../grid/geometry";
import { Grid } from "../../grid/Grid";
import { lightOf, written, type BoardProps } from "../../play/game";
import { PlayTable } from "../../play/PlayTable";
import { classes, join } from "../../ui/words";
import { lineBetween, lineOf, wordsAlong } from "./model";

const HELP = "Arrows move. Space or Enter picks each end of a word, and Escape lets go.";

function Stroke({ line, width, className }: { line: number[]; width: number; className: string }) {
  const [y1, x1] = rowAndColumn(line[0] ?? 0, width).map((at) => at + 0.5);
  const [y2, x2] = rowAndColumn(line.at(-1) ?? 0, width).map((at) => at + 0.5);
  return line.length > 0 && <line className={className} {...{ x1, y1, x2, y2 }} />;
}

/** A finger's events all go to the cell where it landed, so this goes by position. */
function cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
  const element = document.elementFromPoint(clientX, clientY);
  const cell = element?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/** The line being drawn: by a drag from end to end, or by picking one end and then the other. */
function useMarking(info: WordsearchInfo, { position, onChange }: BoardProps) {
  const [cursor, setCursor] = useState(0);
  const [anchor, setAnchor] = useState<number>();
  const [said, say] = useState("");
  const pressed = useRef<number>(undefined);

  function mark(from: number, to: number): boolean {
    const found = wordsAlong(lineBetween(from, to, info.width), info);
    if (found.length === 0) return false;
    onChange?.({ values: written(position.values, Object.fromEntries(found)) });
    say(`Found ${found.map(([word]) => word).join(" and ")}.`);
    return true;
  }

  /** A second end that makes no word is the first end of the next try. */
  function pick(cell: number) {
    if (!onChange) return;
    const isDone = anchor !== undefined && (mark(anchor, cell) || anchor === cell);
    if (!isDone) say(`From ${spokenCell(cell, info.width)}.`);
    setAnchor(isDone ? undefined : cell);
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const [down = 0, right = 0] = ARROWS[key] ?? [];
    const along = info.right_to_left ? -right : right;
    if (down || along) setCursor(neighbour(info, cursor, down, along) ?? cursor);
    else if (key === " " || key === "Enter") pick(cursor);
    else if (key === "Escape" && anchor !== undefined) setAnchor(undefined);
    else return false;
    return true;
  }

  const pointer = {
    onPointerDown(event: PointerEvent) {
      pressed.current = onChange && event.button === 0 ? cellUnder(event) : undefined;
    },
    onPointerMove(event: PointerEvent) {
      const cell = event.buttons && pressed.current !== undefined ? cellUnder(event) : undefined;
      if (cell === undefined) return;
      if (cell !== pressed.current) setAnchor(pressed.current);
      setCursor(cell);
    },
    onPointerUp(event: PointerEvent) {
      const [from, to = cursor] = [pressed.current, cellUnder(event)];
      pressed.current = undefined;
      if (from === undefined) return;
      setCursor(to);
      if (from === to) return pick(to);
      if (!mark(from, to)) say("That is no word of the list.");
      setAnchor(undefined);
    },
  };
  const line = anchor === undefined || !onChange ? [] : lineBetween(anchor, cursor, info.width);
  const drawn = line.length > 0 || anchor === undefined || !onChange ? line : [anchor];
  return { cursor, setCursor, drawn, said, onKey, pointer };
}

function messageOf({ letters, hidden_lengths }: WordsearchInfo, used: Set<number>): string {
  const left = letters.filter((_, cell) => !used.has(cell));
  return hidden_lengths.map((length) => left.splice(0, length).join("")).join(" ");
}

export function WordsearchBoard({ info, ...props }: BoardProps & { info: WordsearchInfo }) {
  const { width, height, letters, words } = info;
  const { values } = props.position;
  const { cursor, setCursor, drawn, said, onKey, pointer } = useMarking(info, props);
  const lines = Object.values(values).map((ends = "") => lineOf(ends, width));
  const used = new Set(lines.flat());
  const hasMessage = info.hidden_lengths.length > 0 && words.every(({ word }) => values[word]);

  function lookOf(cell: number): Look {
    const light = lightOf(props.lights, cellName(cell, width));
    return {
      text: letters[cell],
      className: classes("open given", light),
      label: join(". ", letters[cell], used.has(cell) && "Found", light, spokenCell(cell, width)),
    };
  }

  return (
    <PlayTable
      notices={props.notices}
      board={
        <div {...pointer}>
          <Grid
            {...{ width, height, cursor, lookOf, onKey }}
            label="Word search"
            help={HELP}
            rightToLeft={info.right_to_left}
            className={classes("wordsearch", !props.onChange && "still")}
            onPick={setCursor}
            onText={() => undefined}
          >
            {lines.map((line, index) => (
              <Stroke key={index} className="found" {...{ line, width }} />
            ))}
            <Stroke className="drawn" line={drawn} width={width} />
          </Grid>
          <p className="spoken" role="status">
            {said}
          </p>
        </div>
      }
      pad={
        props.onChange && (
          <section className="card stack pad-words" aria-label="The words to find">
            <ul className="sought">
              {words.map(({ word, spelling }) => (
                <li key={word} dir="auto">
                  {values[word] ? (
                    <s>
                      {spelling}
                      <span className="spoken"> (found)</span>
                    </s>
                  ) : (
                    spelling
                  )}
                </li>
              ))}
            </ul>
            {hasMessage && (
              <p role="status">
                Hidden message: <b dir="auto">{messageOf(info, used)}</b>
              </p>
            )}
          </section>
        )
      }
    >
      {props.children}
    </PlayTable>
  );
}
