import * as v from "valibot";
import type { Kind } from "../api/types";
import { CATALOGUES } from "../kinds/registry";
import { goTo } from "../state/route";
import { Saved } from "../state/saved";
import type { Position } from "./game";

export interface Sitting extends Position {
  text: string;
}

const schema = v.object({
  text: v.string(),
  values: v.record(v.string(), v.string()),
  marks: v.record(v.string(), v.array(v.string())),
});

function saved(kind: Kind) {
  return new Saved<Sitting>(kind, schema, { text: CATALOGUES[kind].sample, values: {}, marks: {} });
}

export const savedGames: Record<Kind, Saved<Sitting>> = {
  sudoku: saved("sudoku"),
  alphametic: saved("alphametic"),
  fillin: saved("fillin"),
  crossword: saved("crossword"),
};

/** Shows a puzzle in its kind's view. Undo brings the last one back, with its progress. */
export function startGame(kind: Kind, text: string): void {
  if (savedGames[kind].get().text !== text)
    savedGames[kind].change({ text, values: {}, marks: {} });
  goTo(kind);
}
