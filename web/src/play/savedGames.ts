import * as v from "valibot";
import { CATALOGUES, refuseKind } from "../kinds/registry";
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

const savedGames = new Map(
  CATALOGUES.map(({ kind, sample }) => [
    kind,
    new Saved<Sitting>(kind, schema, { text: sample, values: {}, marks: {} }),
  ]),
);

export function savedGameOf(kind: string): Saved<Sitting> {
  return savedGames.get(kind) ?? refuseKind(kind);
}

/** Shows a puzzle in its kind's view. Undo brings the last one back, with its progress. */
export function startGame(kind: string, text: string): void {
  const saved = savedGameOf(kind);
  if (saved.get().text !== text) saved.change({ text, values: {}, marks: {} });
  goTo(kind);
}
