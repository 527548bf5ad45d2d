import { cellName, cellNamed, range, type Size } from "../grid/geometry";
import type { Marks, Values } from "../play/game";

/** A grid whose cells take one symbol each, and pencil marks. */
export interface Digits extends Size {
  symbols: string[];
  /** For each cell, a symbol's number from 1, or 0. */
  givens: number[];
  candidates: number[][];
  names: string[];
  /** For each cell, those that may not hold its value. */
  peers: Set<number>[];
}

/** `groups` names the cells that must differ. */
export function layOut({ width, height }: Size, groups: string[][]) {
  const names = range(width * height).map((cell) => cellName(cell, width));
  const peers = names.map(() => new Set<number>());
  for (const group of groups) {
    const cells = group.map((name) => cellNamed(name, width));
    for (const cell of cells)
      for (const other of cells) if (other !== cell) peers[cell]?.add(other);
  }
  return { width, height, names, peers };
}

/** What stands in each cell, given or written. */
export function symbolsOf({ names, symbols, givens }: Digits, values: Values) {
  return names.map((name, cell) => symbols[(givens[cell] ?? 0) - 1] ?? values[name]);
}

export function candidatesOf({ names, candidates, symbols, givens }: Digits): Marks {
  const marksAt = (cell: number) => candidates[cell]?.flatMap((value) => symbols[value - 1] ?? []);
  return Object.fromEntries(
    names.flatMap((name, cell) =>
      givens[cell] || !candidates[cell]?.length ? [] : [[name, marksAt(cell)]],
    ),
  );
}

/**
 * The peers of a cell in which the player has written a symbol. Such a symbol's pencil mark is hidden
 * and not removed, so it is back when they are erased.
 */
export function peersHolding(digits: Digits, values: Values, cell: number, symbol: string) {
  return [...(digits.peers[cell] ?? [])].filter(
    (peer) => values[digits.names[peer] ?? ""] === symbol,
  );
}
