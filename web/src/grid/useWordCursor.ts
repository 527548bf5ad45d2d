import { useMemo, useRef, useState, type KeyboardEvent } from "react";
import type { Direction } from "../api/types";
import { ARROWS, neighbour, range, type Size, type Slot } from "./geometry";
import type { Picking } from "./Grid";
import { joined, lettersIn } from "./letters";

/** Keys that come closer together than this belong to one answer. */
const PAUSE_MS = 2000;

export interface WordLayout extends Size {
  slots: Slot[];
  /** The slots of each answer, in the order that Enter visits them. By default each is its own. */
  answers?: Slot[][];
  canVisit: (cell: number) => boolean;
  /** Typing passes over a cell that shows a symbol. */
  isSymbol?: (cell: number) => boolean;
  /** A cell may be given several letters. */
  takesRebus?: boolean;
  rightToLeft?: boolean;
  language?: string;
  /** A constructor may start a phrase anywhere, and stop to think in the middle of it. */
  isConstructing?: boolean;
}

/** Letters by cell; an empty one erases. */
export type Writing = [cell: number, letter: string][];

interface Spot {
  cell: number;
  way: Direction;
  /** Which of the cell's slots is meant, where the direction does not tell. */
  name?: string;
}

/** A typed letter: where it went, what that cell then held, and where the next one goes. */
interface Stroke {
  spot?: Spot;
  text: string;
  next?: Spot;
}

const other = (direction: Direction) => (direction === "across" ? "down" : "across");
const spotIn = ({ direction, name }: Slot, cell: number): Spot => ({ cell, way: direction, name });

function slotsByCell(slots: Slot[]): Map<number, Slot[]> {
  const homes = new Map<number, Slot[]>();
  for (const slot of slots)
    for (const cell of slot.cells) homes.set(cell, [...(homes.get(cell) ?? []), slot]);
  return homes;
}

/** The cursor of a word grid: a cell and a direction, moved as crossword solvers expect. */
export function useWordCursor(
  layout: WordLayout,
  hasLetter: (cell: number) => boolean,
  write: (writing: Writing) => void,
) {
  const { slots, canVisit, isConstructing } = layout;
  const pauseMs = isConstructing ? Infinity : PAUSE_MS;
  const answers = layout.answers ?? slots.map((each) => [each]);
  const [wanted, setWanted] = useState<Spot>(() => {
    const first = answers[0]?.[0];
    return first ? spotIn(first, first.cells[0] ?? 0) : { cell: 0, way: "across" };
  });
  const [entered, setEntered] = useState(0);
  const [isRebus, setRebus] = useState(false);
  /** The last letter that was typed fell past the end of its answer. */
  const [isOverrun, setOverrun] = useState(false);
  const homes = useMemo(() => slotsByCell(slots), [slots]);

  function slotOf({ cell: at, way, name }: Spot): Slot | undefined {
    const here = homes.get(at) ?? [];
    const parallel = here.filter((each) => each.direction === way);
    return parallel.find((each) => each.name === name) ?? parallel[0] ?? here[0];
  }
  /** A slot can be part of two linked answers. The one that was entered last is meant. */
  const answerOf = (part?: Slot) =>
    [answers[entered] ?? [], ...answers].find((parts) => part && parts.includes(part)) ?? [];

  const size = layout.width * layout.height;
  const isThere = wanted.cell < size && canVisit(wanted.cell);
  const cell = isThere ? wanted.cell : (range(size).find(canVisit) ?? 0);
  const slotAt = (at: number) => slotOf({ ...wanted, cell: at });
  const slot = slotAt(cell);
  const answer = answerOf(slot);
  const direction = slot?.direction ?? wanted.way;
  const here = { cell, way: direction, name: slot?.name };

  /** What has been typed since the cursor was last moved. */
  const typed = useRef({ strokes: [] as Stroke[], time: -pauseMs });
  const isTyping = () => performance.now() - typed.current.time < pauseMs;

  function goTo(spot: Spot) {
    typed.current = { strokes: [], time: -pauseMs };
    setRebus(false);
    setOverrun(false);
    setWanted(spot);
  }
  const moveTo = (to: number, way = direction) => goTo({ ...here, cell: to, way });
  /** At its start whatever it holds, so that the whole word can be typed. */
  function enter(first: Slot, parts = answers.find((each) => each[0] === first)) {
    setEntered(parts ? answers.indexOf(parts) : -1);
    goTo(spotIn(first, first.cells[0] ?? cell));
  }

  function turn() {
    const all = homes.get(cell) ?? [];
    const next = slot && all[(all.indexOf(slot) + 1) % all.length];
    if (next && next !== slot) goTo(spotIn(next, cell));
    else moveTo(cell, other(direction));
  }

  /** The spot so many letters further on in its answer. */
  function along(from: Spot, by: number): Spot | undefined {
    const part = slotOf(from);
    const spots = answerOf(part).flatMap((each) => each.cells.map((at) => spotIn(each, at)));
    return spots[spots.findIndex((at) => at.cell === from.cell && at.name === part?.name) + by];
  }

  function arrow(down: number, right: number) {
    const way = down ? "down" : "across";
    if (way !== direction && homes.get(cell)?.some((each) => each.direction === way))
      return moveTo(cell, way);
    let to = neighbour(layout, cell, down, right);
    while (to !== undefined && !canVisit(to)) to = neighbour(layout, to, down, right);
    moveTo(to ?? cell, way);
  }

  function backspace() {
    const { strokes } = typed.current;
    const last = strokes.findLastIndex(({ spot }) => spot);
    if (last >= 0) return retype(strokes.length - last, []);
    const before = along(here, -1) ?? here;
    write([[hasLetter(cell) ? cell : before.cell, ""]]);
    goTo(before);
  }

  function nextSlot(by: number) {
    const index = (answers.indexOf(answer) + by + answers.length) % answers.length;
    const next = answers[index]?.[0];
    if (next) enter(next, answers[index]);
  }

  function toggleRebus() {
    const isWritten = isRebus && typed.current.strokes.length > 0;
    goTo((isWritten ? along(here, 1) : undefined) ?? here);
    setRebus(!isRebus);
  }

  /** A space is passed over within a phrase. A second one turns, as does one after a lone letter. */
  function space() {
    const { strokes } = typed.current;
    const isPhrase =
      isConstructing || strokes.length > 1 || strokes[0]?.spot?.cell === answer[0]?.cells[0];
    if (isPhrase && isTyping() && strokes.at(-1)?.next) typed.current.time = -pauseMs;
    else turn();
  }

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const move = ARROWS[key];
    const isRebusKey = key === "Insert" || key === "Escape" || (isRebus && key === "Enter");
    if (move) arrow(move[0], layout.rightToLeft ? -move[1] : move[1]);
    else if (isRebusKey && layout.takesRebus) toggleRebus();
    else if (key === " ") space();
    else if (key === "Enter") nextSlot(shiftKey ? -1 : 1);
    else if (key === "Home") moveTo(slot?.cells[0] ?? cell);
    else if (key === "End") moveTo(slot?.cells.at(-1) ?? cell);
    else if (key === "Backspace") backspace();
    else if (key === "Delete") {
      write([[cell, ""]]);
      goTo(here);
    } else return false;
    return true;
  }

  function strokeOf(letter: string, last: Stroke | undefined, spot: Spot | undefined): Stroke {
    const both =
      last && (isRebus ? last.text + letter : joined(last.text, letter, layout.language));
    if (last && both) return { ...last, text: both };
    if (!spot || /\p{M}/u.test(letter)) return { text: "", next: spot };
    if (layout.isSymbol?.(spot.cell)) return strokeOf(letter, undefined, along(spot, 1));
    return { spot, text: letter, next: isRebus ? spot : along(spot, 1) };
  }

  /** Takes back so many typed letters, and types others. Those past the answer's end are dropped. */
  function retype(count: number, letters: string[]) {
    const { strokes } = typed.current;
    const writing = new Map<number, string>();
    let at: Spot = here;
    for (let left = count; left > 0; left--) {
      const [spot, before] = [strokes.pop()?.spot, strokes.at(-1)];
      if (spot) writing.set(spot.cell, before?.spot === spot ? before.text : "");
      at = spot ?? at;
    }
    for (const letter of letters) {
      const last = strokes.at(-1);
      const stroke = strokeOf(letter, last, last ? last.next : at);
      strokes.push(stroke);
      if (stroke.spot) writing.set(stroke.spot.cell, stroke.text);
      at = stroke.next ?? stroke.spot ?? at;
    }
    typed.current.time = performance.now();
    setOverrun(strokes.length > 0 && !strokes.at(-1)?.spot && !strokes.at(-1)?.next);
    if (writing.size > 0) write([...writing]);
    setWanted(at);
  }

  function onText(text: string, undone = "") {
    const { strokes } = typed.current;
    const [letters, last] = [lettersIn(text), strokes.at(-1)];
    // At the end of an answer, a letter corrects the last one unless it continues a run of keys.
    const isInRun = isTyping() && (isConstructing || strokes.length > 1);
    const isCorrection = last && !last.next && !undone && !isInRun;
    if (isCorrection && !joined(last.text, letters[0] ?? "", layout.language)) goTo(here);
    retype(lettersIn(undone).length, letters);
  }

  const onPick = (picked: number, how: Picking) =>
    how === "again" ? turn() : goTo({ ...wanted, cell: picked });

  return {
    ...{ cell, direction, slot, answer, isRebus, isOverrun, slotAt },
    ...{ moveTo, enter, nextSlot, toggleRebus, onKey, onText, onPick },
  };
}

export type WordCursor = ReturnType<typeof useWordCursor>;
