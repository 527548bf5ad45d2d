/** Solving, checking and explaining a game, and what to tell the player of each. */
import { ask } from "../api/client";
import type { Explanation, Outcome, Solution, Verdict } from "../api/types";
import type { Tone } from "../ui/Message";
import { counted, sentence } from "../ui/words";
import { placesOf, type Game, type Values } from "./game";

export interface Report {
  tone: Tone;
  text: string;
  wrong?: string[];
}

const SOLVED: Report = { tone: "good", text: "Solved. Well done!" };

/** For an outcome that has no answer. */
export function reportOf({ status, reason }: Outcome): Report {
  if (status === "timeout") return { tone: "bad", text: "Undecided in the time allowed." };
  const text = sentence(reason ?? "there is nothing more to say");
  if (status === "none") return { tone: "bad", text: `No solution. ${reason ? text : ""}` };
  return { tone: status === "wrong" || status === "invalid" ? "bad" : "plain", text };
}

export async function solve(game: Game, signal: AbortSignal) {
  if (game.answer)
    return {
      values: game.answer,
      isOnly: true,
      report: { tone: "good", text: "This is the answer." } as Report,
    };
  const result = await ask<Solution>("solve", { input: game.text }, signal);
  if (result.solution === undefined) return { report: reportOf(result) };
  const texts: Partial<Record<string, string>> = {
    unique: "This is the only solution.",
    multiple: "This is one of several solutions.",
  };
  const report: Report = { tone: "good", text: texts[result.status] ?? "This is a solution." };
  return { values: game.valuesOf(result), isOnly: result.status === "unique", report };
}

/** An entry is wrong if it breaks a rule, or differs from the only solution. */
export async function check(game: Game, values: Values, signal: AbortSignal): Promise<Report> {
  if (!game.answer) {
    const options = { input: game.text, attempt: game.attemptOf(values) };
    const verdict = await ask<Verdict>("check", options, signal);
    if (verdict.status === "correct") return SOLVED;
    if (verdict.status !== "incomplete")
      return { ...reportOf(verdict), wrong: placesOf(game, verdict.places ?? []) };
  }

  const solution = await solve(game, signal);
  if (!solution.values) return solution.report;
  const answer = solution.values;
  const agrees = game.agrees ?? Object.is;
  const wrong = game.blanks.filter(
    (place) => values[place] && !agrees(values[place], answer[place] ?? ""),
  );
  const left = game.blanks.filter((place) => !values[place]).length;
  if (!solution.isOnly) return { tone: "plain", text: `No rule is broken, with ${left} to go.` };
  if (wrong.length > 0)
    return { tone: "bad", text: `${counted(wrong.length, "mistake")}, marked in red.`, wrong };
  return left > 0 ? { tone: "plain", text: `No mistakes so far, with ${left} to go.` } : SOLVED;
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
