/** What a stroke of the mouse, a finger or the keys does to the clues, for each geometry. */
import type { ConstraintType, Geometry } from "../api/types";
import { toggled, withClue, withoutClue, type Clue } from "./draft";
import {
  byLikeness,
  clamped,
  isInside,
  moved,
  nameOf,
  placesOf,
  raysFrom,
  SIDES,
  spotNamed,
  stepBetween,
  type Spot,
} from "./spots";

/** With one spot it is a tap, and with more a drag. */
export interface Stroke {
  spots: [Spot, ...Spot[]];
  /** From the middle of the first spot to where it began, in cells. */
  lean: Spot;
  /** A tap starts a clue even where there is one to select, or adds to the selected cells. */
  isForced?: boolean;
}

export interface Sketch {
  clues: Clue[];
  /** The id of a clue. */
  selected?: number;
  /** Taps go on adding to the selected clue. */
  isOpen?: boolean;
}

interface Drawing extends Sketch, Stroke {
  size: number;
  /** The names of the stroke's spots that are in the grid. */
  cells: string[];
  /** The clues of the tool's type, the selected one among them, and a new one with no cells. */
  own: Clue[];
  current?: Clue;
  fresh: Clue;
}

function put({ clues }: Sketch, clue: Clue, isOpen = false): Sketch {
  return { clues: withClue(clues, clue), selected: clue.id, isOpen };
}

function select({ clues }: Sketch, clue?: Clue): Sketch {
  return { clues, selected: clue?.id };
}

const union = (one: string[], other: string[]) => [...new Set([...one, ...other])];
const hasCells = (clue: Clue, cells: string[]) => clue.cells.join() === cells.join();

/** Going back along a line rubs it out. */
function retraced(cells: string[]): string[] {
  const line: string[] = [];
  for (const cell of cells)
    if (cell === line.at(-2)) line.pop();
    else if (cell !== line.at(-1)) line.push(cell);
  return line;
}

function selectOrStart(drawing: Drawing, cell: string): Sketch {
  const there = drawing.own.find((clue) => placesOf(clue).includes(cell));
  if (there && !drawing.isForced) return select(drawing, there);
  return put(drawing, { ...drawing.fresh, cells: [cell] }, true);
}

function drawLine(drawing: Drawing): Sketch {
  const { cells, current, fresh, isOpen } = drawing;
  const [first] = cells;
  if (!first) return select(drawing);
  const isAtEnd = current?.cells.at(-1) === first;
  if (cells.length === 1 && !(current && isOpen)) return selectOrStart(drawing, first);
  if (cells.length === 1 && isAtEnd) return select(drawing, current);
  const line = current && (isAtEnd || cells.length === 1) ? current : fresh;
  const longer = retraced([...line.cells, ...cells]);
  // One cell is a line only while more are to come.
  const staysOpen = longer.length === 1 || (line === current && isOpen);
  return put(drawing, { ...line, cells: longer }, staysOpen);
}

function drawArea(drawing: Drawing): Sketch {
  const { cells, current, fresh, isOpen } = drawing;
  const [first] = cells;
  if (!first) return select(drawing);
  if (cells.length === 1)
    return current && isOpen
      ? put(drawing, { ...current, cells: toggled(current.cells, first), copy: undefined }, true)
      : selectOrStart(drawing, first);
  const area = current?.cells.includes(first) ? current : fresh;
  const larger = { ...area, cells: union(area.cells, cells), copy: undefined };
  return put(drawing, larger, area === current && isOpen);
}

/** An area; then a tap says where the copy of its first cell is. */
function drawCopy(drawing: Drawing): Sketch {
  const { current, spots, size, isOpen } = drawing;
  if (!current || current.copy || isOpen || spots.length > 1) return drawArea(drawing);
  const step = stepBetween(spotNamed(current.cells[0]), spots[0]);
  const copy = current.cells.map((name) => moved(spotNamed(name), step));
  const fits = step.some(Boolean) && copy.every((spot) => isInside(spot, size));
  return fits ? put(drawing, { ...current, copy: copy.map(nameOf) }) : select(drawing, current);
}

/** A stroke that begins on a mark rubs out, and any other marks. */
function drawCells(drawing: Drawing): Sketch {
  const { cells, own, current, fresh, isForced } = drawing;
  const marked = own.find((clue) => clue.cells.includes(cells[0] ?? ""));
  const clue = isForced ? fresh : (marked ?? current ?? own.at(-1) ?? fresh);
  return put(drawing, {
    ...clue,
    cells:
      clue === marked
        ? clue.cells.filter((cell) => !cells.includes(cell))
        : union(clue.cells, cells),
  });
}

/** For a clue that one tap places: a tap on it selects it, and one more takes it away. */
function tapAgain(drawing: Drawing, clue: Clue): Sketch {
  if (clue === drawing.current) return { clues: withoutClue(drawing.clues, clue) };
  return select(drawing, clue);
}

function drawSides(drawing: Drawing): Sketch {
  const { spots, lean, size, own, fresh } = drawing;
  const isAt = (pair: string[]) => (clue: Clue) =>
    clue.geometry === "side" && pair.every((cell) => clue.cells.includes(cell));
  const areNeighbours = (pair: Spot[]) =>
    pair.every((spot) => isInside(spot, size)) &&
    Math.hypot(...stepBetween(pair[0] ?? spots[0], pair[1] ?? spots[0])) === 1;
  const tapped = byLikeness(SIDES, lean).map((step) => [spots[0], moved(spots[0], step)]);
  const crossed = spots.slice(1).map((_, index) => spots.slice(index, index + 2));
  const pairs = (spots.length > 1 ? crossed : tapped)
    .filter(areNeighbours)
    .map((pair) => pair.map(nameOf));

  const there = spots.length === 1 && pairs[0] && own.find(isAt(pairs[0]));
  if (there) return tapAgain(drawing, there);
  let sketch = select(drawing);
  for (const [index, cells] of (spots.length > 1 ? pairs : pairs.slice(0, 1)).entries()) {
    // One mark would hide another.
    const clues = sketch.clues.filter((clue) => !isAt(cells)(clue));
    const mark = own.find(isAt(cells)) ?? { ...fresh, id: fresh.id + index };
    sketch = put({ clues }, { ...mark, cells });
  }
  return sketch;
}

function drawCorner(drawing: Drawing): Sketch {
  const { spots, lean, size, own, fresh } = drawing;
  const [down, right] = spots[1] ? stepBetween(spots[0], spots[1]) : lean;
  const topLeft = moved(spots[0], [down < 0 ? -1 : 0, right < 0 ? -1 : 0]);
  const cells = [nameOf(clamped(topLeft, 0, size - 2))];
  const there = own.find((clue) => hasCells(clue, cells));
  return there ? tapAgain(drawing, there) : put(drawing, { ...fresh, cells });
}

/** A drag into the grid says which way it looks. */
function drawOutside(drawing: Drawing): Sketch {
  const { spots, size, own, fresh, isForced } = drawing;
  const isDrag = spots.length > 1;
  const lean = isDrag ? stepBetween(spots[0], spots.at(-1) ?? spots[0]) : drawing.lean;
  const rays = raysFrom(spots[0], fresh.geometry, size, lean).slice(0, isDrag ? 1 : undefined);
  const clueAlong = (cells: string[]) => own.find((clue) => hasCells(clue, cells));
  const there = rays.map(clueAlong).find(Boolean);
  const cells = rays.find((ray) => !clueAlong(ray));
  if (cells && (!there || isForced)) return put(drawing, { ...fresh, cells });
  return there && !isDrag ? tapAgain(drawing, there) : select(drawing, there);
}

const DRAW: Record<Geometry, (drawing: Drawing) => Sketch> = {
  grid: select,
  line: drawLine,
  area: drawArea,
  copy: drawCopy,
  cells: drawCells,
  side: drawSides,
  corner: drawCorner,
  "row-or-column": drawOutside,
  diagonal: drawOutside,
};

export function draw(sketch: Sketch, type: ConstraintType, stroke: Stroke, size: number): Sketch {
  const { name, geometry } = type;
  const own = sketch.clues.filter((clue) => clue.type === name);
  return DRAW[geometry]({
    ...sketch,
    ...stroke,
    size,
    cells: stroke.spots.filter((spot) => isInside(spot, size)).map(nameOf),
    own,
    current: own.find((clue) => clue.id === sketch.selected),
    // Clues that two tabs add at once must not share an id.
    fresh: { id: Math.random(), type: name, geometry, parameter: "", cells: [] },
  });
}

/** Each tap selects the next of the clues at a spot. */
export function pick(sketch: Sketch, spot: Spot): Sketch {
  const there = sketch.clues.filter((clue) => placesOf(clue).includes(nameOf(spot)));
  const next = there.findIndex(({ id }) => id === sketch.selected) + 1;
  return select(sketch, there[next % there.length]);
}
