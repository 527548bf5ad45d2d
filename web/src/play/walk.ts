/** What the board shows at each step of an explanation. */
import type { Step } from "../api/types";
import { makeLights, placesOf, valuesOfMark, written } from "./game";
import type { Game, Lights, Marks, Position } from "./game";

function withValuesOf(game: Game, position: Position, step: Step): Position {
  if (step.sets.length === 0) return position;
  const values = step.sets.reduce(
    (before, mark) => written(before, valuesOfMark(game, mark)),
    position.values,
  );
  return { ...position, values };
}

function withoutMarksOf(position: Position, { removes }: Step): Position {
  const marks = { ...position.marks };
  for (const { place, value } of removes)
    marks[place] &&= marks[place].filter((mark) => mark !== value);
  return { ...position, marks };
}

/** The position as `steps[last]` is taken: its values are in, and the marks it removes still are. */
export function positionAt(game: Game, start: Position, steps: Step[], last: number): Position {
  // One position for each supposition in force. Leaving one forgets all that followed from it.
  const nested = [start];
  let shown = start;
  for (const step of steps.slice(0, last + 1)) {
    const isNewCase = step.technique === "supposition" || step.technique === "case";
    nested.splice(isNewCase ? step.depth : step.depth + 1);
    shown = withValuesOf(game, nested.at(-1) ?? start, step);
    nested[step.depth] = withoutMarksOf(shown, step);
  }
  return shown;
}

export function lightsOf(game: Game, step: Step): Lights {
  const struck: Marks = {};
  for (const { place, value } of step.removes) (struck[place] ??= []).push(value);
  const places = new Set(placesOf(game, step.places));
  const isFault = step.technique === "mistake" || step.technique === "contradiction";
  return makeLights({
    [isFault ? "wrong" : "lit"]: places,
    settled: new Set(
      placesOf(
        game,
        step.sets.map(({ place }) => place),
      ),
    ),
    struck,
  });
}
