/** Turns the pointer's moves, and the keys that stand in for it, into strokes. */
import { useRef, type KeyboardEvent, type PointerEvent } from "react";
import { ARROWS } from "../grid/geometry";
import { clamped, moved, stepBetween, type Spot } from "./spots";
import type { Stroke } from "./strokes";
import { SELECT } from "./tools";
import type { Pen } from "./usePen";

/** A drag enters a spot this near its middle, so that a slanting one misses those beside it. */
const REACH = 0.42;
const SAMPLES_A_CELL = 8;
const NO_LEAN: Spot = [0, 0];

interface Gesture {
  stroke: Stroke;
  show: (stroke: Stroke) => void;
}

const rounded = ([row, column]: Spot): Spot => [Math.round(row), Math.round(column)];
const distance = (from: Spot, to: Spot) => Math.hypot(...stepBetween(from, to));

function extend(gesture: Gesture, spot: Spot) {
  const { spots } = gesture.stroke;
  if (distance(spots.at(-1) ?? spot, spot) === 0) return;
  gesture.stroke = { ...gesture.stroke, spots: [...spots, spot] };
  gesture.show(gesture.stroke);
}

/** Chromium takes a quick drag for a fling, even if nothing scrolls, and swallows the next tap. */
function preventFlings(element: HTMLElement | null) {
  const prevent = (event: TouchEvent) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  element?.addEventListener("touchmove", prevent, { passive: false });
  return () => element?.removeEventListener("touchmove", prevent);
}

export function useStrokes(pen: Pen, size: number) {
  const { tool, cursor, ring } = pen;
  const pointer = useRef<Gesture & { point: Spot }>(null);
  const keys = useRef<Gesture>(null);
  const drags = tool !== SELECT;
  const within = (spot: Spot) => clamped(spot, -ring, size - 1 + ring);

  /** In cells, with the middle of each at whole numbers. */
  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const box = (currentTarget.querySelector(".grid") ?? currentTarget).getBoundingClientRect();
    const side = box.width / (size + 2 * ring);
    return moved([(clientY - box.top) / side, (clientX - box.left) / side], [1, 1], -ring - 0.5);
  }

  function onPointerDown(event: PointerEvent) {
    keys.current = pointer.current = null;
    const isOnCell = (event.target as Element).closest("[data-cell]");
    if (!isOnCell || event.button !== 0 || !event.isPrimary) return;
    const point = pointOf(event);
    const spot = within(rounded(point));
    const lean = stepBetween(spot, point);
    const stroke: Stroke = {
      spots: [spot],
      lean,
      isForced: event.shiftKey || event.ctrlKey || event.metaKey,
    };
    pointer.current = { stroke, show: pen.startStroke(), point };
  }

  function onPointerMove(event: PointerEvent) {
    const gesture = pointer.current;
    if (!gesture || !drags || !event.isPrimary || event.buttons === 0) return;
    // A finger is captured already. The mouse is only now, so that its press reaches the cell.
    if (event.pointerType === "mouse") event.currentTarget.setPointerCapture(event.pointerId);
    const [from, to] = [gesture.point, pointOf(event)];
    gesture.point = to;
    // A quick drag passes over cells between one event and the next.
    const samples = Math.ceil(distance(from, to) * SAMPLES_A_CELL);
    for (let sample = 1; sample <= samples; sample++) {
      const point = moved(from, stepBetween(from, to), sample / samples);
      const spot = within(rounded(point));
      if (distance(point, spot) < REACH) extend(gesture, spot);
    }
  }

  function onPointerUp() {
    const gesture = pointer.current;
    pointer.current = null;
    if (gesture?.stroke.spots.length === 1) gesture.show(gesture.stroke);
  }

  /** Space taps, and Shift with the arrows drags. Returns whether it used the key. */
  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const step = ARROWS[key];
    const stroke: Stroke = { spots: [cursor], lean: NO_LEAN, isForced: shiftKey && !step };
    if (step && shiftKey && drags) {
      keys.current ??= { stroke, show: pen.startStroke() };
      extend(keys.current, within(moved(cursor, step)));
      return true;
    }
    keys.current = null;
    if (step) pen.moveTo(within(moved(cursor, step)));
    else if (key === " ") pen.startStroke()(stroke);
    else if (key === "Enter" && pen.isOpen) pen.setOpen(false);
    else if (key === "Enter" || key === "Escape") pen.select();
    else if (key === "Delete" && pen.clue) pen.deleteClue();
    else if (key === "Delete" || key === "Backspace") pen.erase();
    else return false;
    return true;
  }

  const handlers = {
    ref: drags ? preventFlings : undefined,
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerLeave: () => (pointer.current = null),
    // Anything else may change the draft under a stroke of the keys, and so ends it.
    onKeyDownCapture: ({ key }: KeyboardEvent) => {
      if (!ARROWS[key]) keys.current = null;
    },
  };
  return { drags, handlers, onKey };
}
