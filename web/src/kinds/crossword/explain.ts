/** No deduction leads to a crossword's words, so its steps go through them one by one. */
import { ask } from "../../api/client";
import type { Clue, Explanation, Mark, Solution, Step } from "../../api/types";
import { placesOf, type Game, type Values } from "../../play/game";
import { counted } from "../../ui/words";

const TIGHTNESS_SECONDS = 5;

function stepOf(technique: string, sentence: string, places: string[], sets: Mark[] = []): Step {
  return { technique, sentence, places, sets, depth: 0, removes: [] };
}

function marksFor(places: string[], answer: Values): Mark[] {
  return places.map((place) => ({ place, value: answer[place] ?? "" }));
}

const spelt = (marks: Mark[]) => marks.map(({ value }) => value).join("");

/** With `values`, one letter of the clue in hand, or else of the one that is nearest to its end. */
export function explainAnswers(
  game: Game,
  clues: Clue[],
  answer: Values,
  values?: Values,
  inHand?: Clue,
): Explanation {
  const titleOf = ({ number, direction }: Clue) => `${number} ${direction}`;
  if (!values) {
    const steps = clues
      .filter(({ cells }) => cells.length > 0)
      .map((clue) => {
        const marks = marksFor(clue.cells, answer);
        return stepOf(
          "answer",
          `${titleOf(clue)}, “${clue.text}”, is ${spelt(marks)}`,
          clue.cells,
          marks,
        );
      });
    return { status: "ok", steps };
  }

  const blanks = new Set(game.blanks.filter((place) => !values[place]));
  const gapsOf = ({ cells }: Clue) => cells.filter((place) => blanks.has(place));
  const unfinished = clues
    .filter((each) => gapsOf(each).length > 0)
    .sort((a, b) => gapsOf(a).length - gapsOf(b).length);
  const clue = unfinished.find((each) => each === inHand) ?? unfinished[0];
  const [place = ""] = clue ? gapsOf(clue) : blanks;
  const where = clue ? `letter ${clue.cells.indexOf(place) + 1} of ${titleOf(clue)}` : place;
  const marks = marksFor([place], answer);
  return {
    status: "ok",
    steps: [stepOf("one letter", `${where} is ${spelt(marks)}`, clue?.cells ?? [], marks)],
  };
}

/** One fill, tightest slot first; or the slots that have none. */
export async function explainFill(
  game: Game,
  values: Values | undefined,
  signal: AbortSignal,
): Promise<Explanation> {
  const input = game.text;
  const options = {
    input,
    timeout: TIGHTNESS_SECONDS,
    next: !!values,
    attempt: values && game.attemptOf(values),
  };
  const { impossible, tightness, ...explanation } = await ask<Explanation>(
    "explain",
    options,
    signal,
  );
  if (impossible)
    return {
      status: "none",
      steps: [stepOf("contradiction", explanation.reason ?? "", impossible.cells)],
    };
  // Any word that leads to a fill will do, so none is deduced.
  const choices = explanation.steps?.map((step) =>
    step.sets.length > 0 ? { ...step, technique: "choice" } : step,
  );
  if (!tightness || explanation.status !== "ok") return { ...explanation, steps: choices };

  const fill = await ask<Solution>("solve", { input }, signal);
  if (!fill.cells) return fill;
  const answer = game.valuesOf(fill);
  const steps = tightness.slots.map(({ name, word_count }) => {
    const marks = marksFor(placesOf(game, [name]), answer);
    const sentence = `${name} had ${counted(word_count, "word")} to choose from at the start; this fill takes ${spelt(marks)}`;
    return stepOf("choice", sentence, [name], marks);
  });
  return { status: "ok", steps };
}
