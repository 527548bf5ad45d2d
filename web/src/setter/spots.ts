/** The cells of the grid, and the ring of places around it in which outside clues stand. */
import type { Geometry } from "../api/types";
import type { Clue } from "./draft";

/** Counted from 0, so the ring is at -1 and at the grid's size. It is also a step between two. */
export type Spot = readonly [row: number, column: number];

export function nameOf([row, column]: Spot): string {
  return `r${row + 1}c${column + 1}`;
}

export function spotNamed(name = ""): Spot {
  const [row = 0, column = 0] = name.slice(1).split("c").map(Number);
  return [row - 1, column - 1];
}

export function moved([row, column]: Spot, [down, right]: Spot, times = 1): Spot {
  return [row + times * down, column + times * right];
}

export function stepBetween(from: Spot, to: Spot): Spot {
  return moved(to, from, -1);
}

export function clamped([row, column]: Spot, least: number, most: number): Spot {
  const clamp = (place: number) => Math.max(least, Math.min(place, most));
  return [clamp(row), clamp(column)];
}

export function isInside(spot: Spot, size: number): boolean {
  return spot.every((place) => place >= 0 && place < size);
}

export function isOutside(geometry?: Geometry): boolean {
  return geometry === "row-or-column" || geometry === "diagonal";
}

export const SIDES: Spot[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const SLANTS: Spot[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** The steps, with the one most like `lean` first. */
export function byLikeness(steps: Spot[], [down, right]: Spot): Spot[] {
  const likeness = ([row, column]: Spot) => row * down + column * right;
  return [...steps].sort((one, other) => likeness(other) - likeness(one));
}

/** The lines of cells that a clue in the ring can look along, with that most like `lean` first. */
export function raysFrom(spot: Spot, geometry: Geometry, size: number, lean: Spot = [0, 0]) {
  if (isInside(spot, size)) return [];
  const rays = byLikeness(geometry === "diagonal" ? SLANTS : SIDES, lean).map((step) => {
    const cells = [];
    for (let at = moved(spot, step); isInside(at, size); at = moved(at, step))
      cells.push(nameOf(at));
    return cells;
  });
  return rays.filter((cells) => cells.length > 0);
}

/** Where an outside clue stands. One that has just a corner cell stands above it or below. */
export function standOf({ cells }: Clue): Spot {
  const first = spotNamed(cells[0]);
  const [row, column] = first;
  const heading: Spot = cells[1]
    ? stepBetween(first, spotNamed(cells[1]))
    : [row === 0 ? 1 : -1, column === 0 ? -1 : 1];
  return moved(first, heading, -1);
}

/** The names of the spots at which a clue can be picked. */
export function placesOf(clue: Clue): string[] {
  if (isOutside(clue.geometry)) return [nameOf(standOf(clue))];
  if (clue.geometry !== "corner") return [...clue.cells, ...(clue.copy ?? [])];
  const first = spotNamed(clue.cells[0]);
  return [0, 1].flatMap((down) => [0, 1].map((right) => nameOf(moved(first, [down, right]))));
}
