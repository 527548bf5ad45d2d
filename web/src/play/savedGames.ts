import * as v from "valibot";
import { describe } from "../api/client";
import { labelsOf } from "../files/labels";
import { CATALOGUES, catalogueOf, labelOf } from "../kinds/registry";
import { puzzleThumbnail } from "../library/thumbnails";
import { startDocument, type Sort } from "../state/documents";
import { join } from "../ui/words";
import { ownValues, type Position, type Values } from "./game";
import { check } from "./referee";

export interface Sitting extends Position {
  text: string;
  /** The player's name for it, in place of the puzzle's title. */
  name?: string;
  /** The givens, for as long as they are being typed in or corrected. */
  givens?: Values;
}

const schema = v.object({
  text: v.string(),
  name: v.optional(v.string()),
  givens: v.optional(v.record(v.string(), v.string())),
  values: v.record(v.string(), v.string()),
  marks: v.record(v.string(), v.array(v.string())),
});

/** The engine names the kind in every text that it writes. */
function kindOf({ text }: Sitting): string {
  return /^kind: *(\w+)/m.exec(text)?.[1] ?? "sudoku";
}

function sittingOf(kind: string, text: string): Sitting {
  return { text: /^kind:/m.test(text) ? text : `kind: ${kind}\n${text}`, values: {}, marks: {} };
}

export const gameSort: Sort<Sitting> = {
  name: "game",
  schema,
  view: kindOf,
  label: (sitting) => join(", ", labelOf(kindOf(sitting)), labelsOf(sitting.text).level),
  first: (kind) => sittingOf(kind, catalogueOf(kind).sample),
  title: (sitting) => sitting.name ?? labelsOf(sitting.text).title ?? labelOf(kindOf(sitting)),
  renamed: (_, name) => ({ name }),
  puzzles: (sitting) => [{ kind: kindOf(sitting), text: sitting.text }],
  identity: ({ text }) => text,
  formerNames: CATALOGUES.map(({ kind }) => kind),
  async glance({ text, values, givens }, signal) {
    const info = await describe(text, signal);
    const game = catalogueOf(info.kind).game(info);
    const done = game.blanks.filter((place) => values[place]).length;
    const isFull = done === game.blanks.length;
    const isSolved = isFull && (await check(game, ownValues(game, values), signal)).tone === "good";
    return {
      progress: isSolved ? "Solved" : `${done} of ${game.blanks.length}`,
      thumbnail: puzzleThumbnail(info, { ...values, ...givens }),
    };
  },
};

/** Shows a puzzle in its kind's view. One that has been played before is resumed. */
export function startGame(kind: string, text: string): void {
  startDocument(gameSort, sittingOf(catalogueOf(kind).kind, text));
}
