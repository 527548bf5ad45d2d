import type { ReactNode } from "react";
import type { Explanation, Info, Mark, Solution } from "../api/types";
import type { Options } from "../api/engine";
import type { Wish, Wishes } from "../files/NewDialog";
import type { Choices } from "../ui/fields";

/** What is written at each place: a cell such as r1c1, or an alphametic's letter. */
export type Values = Partial<Record<string, string>>;
export type Marks = Partial<Record<string, string[]>>;

export interface Position {
  values: Values;
  marks: Marks;
}

/** The places to draw attention to. */
export interface Lights {
  lit: Set<string>;
  settled: Set<string>;
  wrong: Set<string>;
  /** Those that break a rule, in a game that `showsClashes`. */
  clashing: Set<string>;
  /** Pencil marks that a step rules out. */
  struck: Marks;
}

export interface BoardProps {
  position: Position;
  lights: Lights;
  /** Absent while an explanation is shown. */
  onChange?: (changes: Partial<Position>) => void;
  /** Present while givens are typed in. It takes a whole puzzle that is pasted. */
  onPuzzle?: (text: string) => void;
  /** What must be in view beside the board: verdicts, hints and errors. */
  notices: ReactNode;
  /** The controls that all kinds share. */
  children: ReactNode;
}

/** How a puzzle's givens are typed into its own grid. */
export interface GivensForm {
  givens: Values;
  /** It has nothing yet but its size. */
  isBlank: boolean;
  /** The game without its givens. */
  bare: () => Game;
  textWith: (givens: Values) => string;
}

/** One puzzle, as the play view needs to know it whatever its kind. */
export interface Game {
  text: string;
  /** The places that the player fills. */
  blanks: string[];
  /** A sentence on how it is played. */
  rules: string;
  /** The values as an `attempt` for the engine. */
  attemptOf: (values: Values) => string;
  /** Has the engine check the values whenever they change. */
  showsClashes?: boolean;
  valuesOf: (solution: Solution) => Values;
  /** The places that a name in a reply stands for, where one can be a whole slot. */
  placesOf?: (name: string) => string[];
  /** The pencil marks that an explanation starts from. */
  candidates?: Marks;
  /** Where the puzzle holds its own answer, so that the engine need not be asked. */
  answer?: Values;
  /** Where a value need not be the answer to the letter. */
  agrees?: (value: string, answer: string) => boolean;
  /** In place of the engine's explanation. With `values` it gives a hint. */
  explain?: (values: Values | undefined, signal: AbortSignal) => Promise<Explanation>;
  /** Any listed words will do, so it is not expected to have one solution. */
  isOpenEnded?: boolean;
  /** Where it has one answer that neither the puzzle nor the engine knows. */
  whyUncheckable?: string;
  form?: GivensForm;
  board: (props: BoardProps) => ReactNode;
}

/** All that the page knows of a kind: how its puzzles are played, typed, made and saved. */
export interface Catalogue {
  /** As the engine names it. */
  kind: string;
  label: string;
  /** Its place among the views. */
  order: number;
  /** Is only given puzzles of this kind, so it may take their own type of Info. */
  game(info: Info): Game;
  /** The puzzle in play at first. */
  sample: string;
  /** These two show how to type one. */
  example: string;
  hint: string;
  form: Wish[];
  optionsFor: (wishes: Wishes) => Options;
  /** Completes the text of a generated puzzle. */
  finish?: (text: string, signal: AbortSignal) => Promise<string>;
  /** Adds what a puzzle lacks for play, without changing what is saved. */
  playable?(info: Info, signal: AbortSignal): Promise<Info>;
  /** An empty puzzle to type one into, if that is what is wished for. */
  blankFor?: (wishes: Wishes) => string | undefined;
  /** The file formats that it has besides text, by their endings. */
  formats?: Choices;
  /** The values of the print option `layout` that it has besides the usual one. */
  layouts?: Choices;
  isUnrated?: boolean;
}

export const LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["expert", "Expert"],
  ["extreme", "Extreme"],
] as const;

/** Square grids to choose from. */
export function sizes(...sides: number[]): Choices {
  return sides.map((side) => [String(side), `${side} × ${side}`]);
}

export function makeLights(lights: Partial<Lights> = {}): Lights {
  return {
    lit: new Set(),
    settled: new Set(),
    wrong: new Set(),
    clashing: new Set(),
    struck: {},
    ...lights,
  };
}

/** An empty place is never shown as clashing, though a rule that it is part of may be broken. */
export function lightOf(
  { lit, settled, wrong, clashing }: Lights,
  place: string,
  isFilled = false,
): string {
  if (wrong.has(place)) return "wrong";
  if (isFilled && clashing.has(place)) return "clash";
  return settled.has(place) ? "settled" : lit.has(place) ? "lit" : "";
}

/** With the changes made, of which an empty one erases. */
export function written(values: Values, changes: Values): Values {
  return Object.fromEntries(Object.entries({ ...values, ...changes }).filter(([, value]) => value));
}

/** Without the givens, which a solution or a whole word includes. */
export function ownValues(game: Game, values: Values): Values {
  return written({}, Object.fromEntries(game.blanks.map((place) => [place, values[place]])));
}

/** A puzzle that has been changed must be rated anew. */
export function withoutLevel(text: string): string {
  return text.replace(/^(level|rating):.*\n/gm, "");
}

export function placesOf(game: Game, names: string[]): string[] {
  return names.flatMap((name) => game.placesOf?.(name) ?? [name]);
}

/** A step's mark as values: a word for a slot is a letter for each of its cells. */
export function valuesOfMark(game: Game, { place, value }: Mark): Values {
  const places = placesOf(game, [place]);
  const letters = places.length > 1 ? Array.from(value) : [value];
  return Object.fromEntries(places.map((each, index) => [each, letters[index]]));
}
