/** The parts of the engine's replies that the page reads. /docs describes them all. */

export type Direction = "across" | "down";

export type Status =
  | "ok"
  | "unique"
  | "multiple"
  | "solved"
  | "none"
  | "timeout"
  | "invalid"
  | "correct"
  | "wrong"
  | "incomplete";

export interface Outcome {
  status: Status;
  reason?: string;
}

export interface Result extends Outcome {
  puzzle: { text: string };
}

/** What an error or a notice says for programs. */
export interface Cause {
  code?: string;
  option?: string;
  line?: number;
  column?: number;
}

export interface Notice extends Cause {
  message: string;
  /** In the remark that a picture holds only one of several pages. */
  page_count?: number;
}

export interface Progress {
  seconds: number;
  share: number | null;
}

export interface Mark {
  place: string;
  value: string;
}

export interface Step {
  technique: string;
  sentence: string;
  depth: number;
  places: string[];
  sets: Mark[];
  removes: Mark[];
}

export interface Explanation extends Outcome {
  steps?: Step[];
  impossible?: { slots: string[]; cells: string[] };
  tightness?: {
    slots: { name: string; word_count: number }[];
    cells: { name: string; letter_count: number; letters: string }[];
  };
}

export interface Solution extends Result {
  solution?: string;
  letters?: Record<string, number>;
  key?: Record<string, string>;
  working?: string[];
  entries?: Record<string, string>;
  cells?: Cell[];
}

/** Decimal numbers of any size. A search that ran out of time has the second. */
export interface Count extends Outcome {
  count?: string;
  at_least?: string;
}

export interface Verdict extends Outcome {
  places?: string[];
}

export interface Rating extends Outcome {
  level?: string;
  rating?: number;
  hardest?: string;
}

export interface Suggestion extends Outcome {
  word?: string;
  /** With its spaces and hyphens, if it is a phrase. */
  spelling?: string;
  score?: number;
}

/** A result of the verb `clues`. */
export interface FoundClue {
  clue: string;
}

export interface ListEntry {
  /** Its letters in a grid. */
  word: string;
  spelling: string;
  clue: string;
  line: number;
}

export interface Cell {
  type: "open" | "block" | "outside";
  letter?: string;
  number?: string;
  circled?: boolean;
  shaded?: boolean;
  revealed?: boolean;
  bar_right?: boolean;
  bar_below?: boolean;
}

export interface SlotInfo {
  name: string;
  direction: Direction;
  length: number;
  entry: string;
  row?: number;
  column?: number;
  /** In place of a row and a column, where a fill-in has no flat grid. */
  cells?: string[];
}

export interface Clue {
  direction: Direction;
  number: string;
  text: string;
  /** The text with its formatting, if it has any. */
  html?: string;
  slots: string[];
  cells: string[];
  enumeration?: string;
}

/** The engine may know kinds that the page cannot play. */
export interface Info extends Result {
  kind: string;
  language?: string;
  right_to_left?: boolean;
}

/** In units of a cell. A line runs from (x, y) by its width and height. */
export interface Shape {
  type: "rectangle" | "circle" | "line" | "dashes" | "text";
  x: number;
  y: number;
  width: number;
  height: number;
  /** The width of its outline, or 0 if it is filled. */
  pen: number;
  /** From 0 for black to 1 for white. */
  gray: number;
  text?: string;
  align?: "left" | "center" | "right";
}

/** Where a constraint's cells lie. A rule about the whole grid has none. */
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
] as const;
export type Geometry = (typeof GEOMETRIES)[number];

export interface ConstraintType {
  name: string;
  label: string;
  geometry: Geometry;
  example: string;
  rule: string;
  /** What stands between its name and its colon. */
  parameter?: { type: "number" | "values" | "pattern"; noun: string; required: boolean };
}

export interface Constraint {
  type: string;
  noun: string | null;
  geometry: Geometry;
  number?: number;
  values?: number[];
  pattern?: string;
  cells: string[];
}

export interface NeedlessClue {
  type: "given" | "marks" | "rule" | "clue" | "cage-sum";
  text: string;
  places: string[];
}

/** Exact if it has a `count`. */
export interface Count extends Outcome {
  count?: string;
  at_least?: string;
  estimate?: string;
  relative_error?: number;
}

export interface SudokuInfo extends Info {
  kind: "sudoku";
  size: number;
  /** Absent where there are regions instead of boxes, or neither. */
  box_width?: number;
  symbols: string[];
  givens: number[];
  regions: number[];
  candidates: number[][];
  pencil_marks: boolean;
  /** If it has pencil marks, the values that they leave to each cell. */
  marks?: number[][];
  rules: string[];
  constraints: Constraint[];
  /** The houses besides rows, columns and regions. */
  extra_houses: { type: string; cells: string[] }[];
  /** Sets of cells that must differ. */
  groups: string[][];
  shapes: Shape[];
  /** How many of the shapes lie under the lines of the grid. */
  shapes_under_ruling: number;
  /** How many cells the shapes may reach beyond the grid. */
  margin: number;
  /** The rules besides those of rows, columns and boxes. */
  rule_text: string;
}

export interface AlphameticInfo extends Info {
  kind: "alphametic";
  form: string;
  base: number;
  hidden_count: number;
  alphabet: string[];
  nonzero: string[];
  givens: Record<string, number>;
  tokens: { sign?: string; cells?: string[] }[];
  rows: { sign: string; cells: string[]; shift: number; ruled: boolean }[];
}

export interface KakuroInfo extends Info {
  kind: "kakuro";
  width: number;
  height: number;
  cells: (Cell & { down?: number; across?: number; candidates?: number[] })[];
  runs: { direction: Direction; sum: number; cells: string[] }[];
}

export interface FillinInfo extends Info {
  kind: "fillin";
  width?: number;
  height?: number;
  cells?: Cell[];
  slots: SlotInfo[];
  words: { word: string; spelling: string; length: number; syllables?: string[] }[];
  shaded: string[];
}

export interface CodewordInfo extends Info {
  kind: "codeword";
  width: number;
  cells: Cell[];
  slots: SlotInfo[];
}

export interface CrosswordInfo extends Info {
  kind: "crossword";
  width: number;
  height: number;
  cells: Cell[];
  slots: SlotInfo[];
  clues: Clue[];
  locked: string[];
  /** Only where the locks name a cell, or say that nothing is locked. */
  locked_cells?: string[];
  word_count: number;
  block_count: number;
  empty_count: number;
  symmetry: string;
  mean_score?: number;
  /** For each complete entry; null if it is not listed. */
  scores: Record<string, number | null>;
  faults: { rule: string; message: string; places: string[] }[];
}

export function isCrossword(info: Info): info is CrosswordInfo {
  return info.kind === "crossword";
}

export function isSudoku(info: Info): info is SudokuInfo {
  return info.kind === "sudoku";
}

/** A part of an input that is no puzzle. */
export interface Unreadable extends Cause {
  status: "invalid";
  reason: string;
  line: number;
}
