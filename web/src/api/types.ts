/** The engine's replies, by the page's names for them. /docs describes them all. */
import type * as Schema from "../../../packages/npm/src/schema";

export type {
  AlphameticInfo,
  AnyInfo as Info,
  Cell,
  CheckResult as Verdict,
  Clue as NeedlessClue,
  CluesResult as FoundClue,
  CodewordInfo,
  Constraint,
  ConstraintType,
  CountResult as Count,
  CrosswordClue as Clue,
  CrosswordInfo,
  FillinInfo,
  Geometry,
  KakuroInfo,
  Mark,
  RateResult as Rating,
  Shape,
  Slot as SlotInfo,
  SolveResult as Solution,
  Status,
  Step,
  SudokuInfo,
  SuggestResult as Suggestion,
  WordsearchInfo,
} from "../../../packages/npm/src/schema";

export type Direction = Schema.Slot["direction"];

export type Outcome = Pick<Schema.Result, "status" | "reason">;

export type Result = Outcome & Pick<Schema.SolveResult, "puzzle">;

export type Explanation = Outcome &
  Pick<Schema.ExplainResult, "steps" | "impossible" | "tightness">;

export type Progress = Pick<Schema.Progress, "seconds" | "share">;

/** What an error or a notice says for programs. */
export type Cause = Partial<Omit<Schema.Failure, "error">>;

/** The page's own have no code. */
export type Notice = Partial<Schema.Notice> & { message: string };

/** A result of `words` with `as_read`. */
export type ListEntry = Required<Pick<Schema.WordsResult, "word" | "spelling" | "clue" | "line">>;

/** A part of an input that is no puzzle. */
export interface Unreadable extends Cause {
  status: "invalid";
  reason: string;
  line: number;
}

export const GEOMETRIES = [
  "grid",
  "area",
  "line",
  "side",
  "cells",
  "corner",
  "row-or-column",
  "diagonal",
  "copy",
] as const satisfies Schema.Geometry[];

export function isCrossword(info: Schema.AnyInfo): info is Schema.CrosswordInfo {
  return info.kind === "crossword";
}

export function isSudoku(info: Schema.AnyInfo): info is Schema.SudokuInfo {
  return info.kind === "sudoku";
}
