/** Checking and explaining a game, and what to tell the player of each. */
import { ask } from "../api/client";
import type { Explanation, Outcome, Verdict } from "../api/types";
import type { Tone } from "../ui/Message";
import { counted, join, sentence } from "../ui/words";
import { placesOf, type Game, type Values } from "./game";
import { solve, withMore } from "./solutions";

export interface Report {
  tone: Tone;
  text: string;
  wrong?: string[];
}

const SOLVED: Report = { tone: "good", text: "Solved. Well done!" };
const NO_DEDUCTION =
  "No more can be deduced. The puzzle has several solutions, so the next move is your choice.";

/** For an outcome that has no answer. */
export function reportOf({ status, reason }: Outcome): Report {
  if (status === "timeout") return { tone: "bad", text: "Undecided in the time allowed." };
  if (status === "multiple") return { tone: "plain", text: NO_DEDUCTION };
  const text = sentence(reason ?? "there is nothing more to say");
  if (status === "none") return { tone: "bad", text: `No solution. ${reason ? text : ""}` };
  return { tone: status === "wrong" || status === "invalid" ? "bad" : "plain", text };
}

/** The entries that differ from the solution that is nearest to them. */
function differences(game: Game, values: Values, solutions: Values[]): string[] {
  const agrees = game.agrees ?? Object.is;
  const against = (solution: Values) =>
    game.blanks.filter((place) => values[place] && !agrees(values[place], solution[place] ?? ""));
  return solutions.map(against).sort((a, b) => a.length - b.length)[0] ?? [];
}

function judge(game: Game, values: Values, signal: AbortSignal) {
  return ask<Verdict>("check", { input: game.text, attempt: game.attemptOf(values) }, signal);
}

/** Where the solutions are too many to compare with, a hint tells whether any is left. */
async function deadEnd(game: Game, values: Values, signal: AbortSignal) {
  const hint = await explain(game, values, signal);
  const places = hint.steps?.flatMap((step) => step.places) ?? [];
  return hint.status === "wrong" ? { ...reportOf(hint), wrong: placesOf(game, places) } : undefined;
}

/** Marks every mistake: all that differs from the nearest solution, or else that breaks a rule. */
export async function check(game: Game, values: Values, signal: AbortSignal): Promise<Report> {
  const left = game.blanks.filter((place) => !values[place]).length;
  if (game.whyUncheckable)
    return { tone: "plain", text: join(" ", !left && "The grid is full.", game.whyUncheckable) };

  const verdict = game.answer ? undefined : await judge(game, values, signal);
  if (verdict?.status === "correct") return SOLVED;
  const broken = verdict &&
    verdict.status !== "incomplete" && {
      ...reportOf(verdict),
      wrong: placesOf(game, verdict.places ?? []),
    };
  const unbroken: Report = { tone: "plain", text: `No rule is broken, with ${left} to go.` };
  if (game.isOpenEnded) return broken || unbroken;

  const first = await solve(game, signal);
  if (first.found.length === 0) return broken || reportOf(first);
  const isSettled = first.isAll || differences(game, values, first.found).length === 0;
  const { found, isAll } = isSettled ? first : await withMore(game, first.found, signal);
  const wrong = differences(game, values, found);
  if (wrong.length === 0)
    return (
      broken || (left ? { tone: "plain", text: `No mistakes so far, with ${left} to go.` } : SOLVED)
    );
  if (!isAll) return broken || ((await deadEnd(game, values, signal)) ?? unbroken);
  const text = join(
    " ",
    `${counted(wrong.length, "mistake")}, marked in red.`,
    broken && broken.text,
  );
  return { tone: "bad", text, wrong };
}

/** Every step, or with `values` the steps to the next one. */
export function explain(game: Game, values: Values | undefined, signal: AbortSignal) {
  const isStarted = values && Object.keys(values).length > 0;
  const options = {
    input: game.text,
    next: !!values,
    attempt: isStarted ? game.attemptOf(values) : undefined,
  };
  return game.explain?.(values, signal) ?? ask<Explanation>("explain", options, signal);
}
