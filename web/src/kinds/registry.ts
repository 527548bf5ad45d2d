import { generate } from "../api/client";
import type { Info, Kind } from "../api/types";
import type { Wishes } from "../files/NewDialog";
import type { Catalogue, Game } from "../play/game";
import { alphameticCatalogue } from "./alphametic/catalogue";
import { alphameticGame } from "./alphametic/game";
import { withEveryClue } from "./crossword/anagrams";
import { crosswordCatalogue } from "./crossword/catalogue";
import { crosswordGame } from "./crossword/game";
import { fillinCatalogue } from "./fillin/catalogue";
import { fillinGame } from "./fillin/game";
import { sudokuCatalogue } from "./sudoku/catalogue";
import { sudokuGame } from "./sudoku/game";

export const CATALOGUES: Record<Kind, Catalogue> = {
  sudoku: sudokuCatalogue,
  alphametic: alphameticCatalogue,
  fillin: fillinCatalogue,
  crossword: crosswordCatalogue,
};

export function gameOf(info: Info): Game {
  switch (info.kind) {
    case "sudoku":
      return sudokuGame(info);
    case "alphametic":
      return alphameticGame(info);
    case "fillin":
      return fillinGame(info);
    case "crossword":
      return crosswordGame(info);
  }
}

/** The text of a new puzzle that is ready to be played. */
export async function makePuzzle(kind: Kind, wishes: Wishes, signal: AbortSignal): Promise<string> {
  const { text } = await generate({ kind, ...CATALOGUES[kind].optionsFor(wishes) }, signal);
  return kind === "crossword" ? withEveryClue(text, signal) : text;
}
