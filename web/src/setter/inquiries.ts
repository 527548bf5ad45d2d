/** The questions that take too long to ask at every change. */
import { ask } from "../api/client";
import type { Count, NeedlessClue, Outcome, Rating } from "../api/types";
import { capitalised, counted, join, sentence } from "../ui/words";
import { countInWords } from "./solutions";

export interface Finding {
  words: string;
  needless?: NeedlessClue[];
}

type Inquiry = (input: string, signal: AbortSignal) => Promise<Finding>;

const rate: Inquiry = async (input, signal) => {
  const { level, rating, hardest, reason = "" } = await ask<Rating>("rate", { input }, signal);
  if (!level) return { words: `It has no rating: ${reason}` };
  const grade = `${capitalised(level)}, rated ${rating?.toFixed(1) ?? ""}.`;
  return { words: join(" ", grade, !!hardest && `The hardest step: ${hardest}`) };
};

const findNeedless: Inquiry = async (input, signal) => {
  type Audit = Outcome & { needless?: NeedlessClue[] };
  const {
    status,
    reason,
    needless = [],
  } = await ask<Audit>("info", { input, needless: true }, signal);
  const advice = "Any one of these can go, and the others may then be needed.";
  if (status !== "ok")
    return {
      needless,
      words: join(" ", sentence(reason ?? status), needless.length > 0 && advice),
    };
  if (needless.length === 0) return { words: "The puzzle needs every one of its clues" };
  return { needless, words: `${counted(needless.length, "needless clue")}. ${advice}` };
};

const count: Inquiry = async (input, signal) => {
  const found = await ask<Count>("count", { input }, signal);
  return { words: join(": ", countInWords(found), !found.count && "the count ran out of time") };
};

const estimate: Inquiry = async (input, signal) => {
  const found = await ask<Count>("count", { input, estimate: true }, signal);
  if (!found.estimate)
    return { words: join(": ", countInWords(found), !found.count && "there is no estimate") };
  const error = found.relative_error;
  return {
    words: error
      ? `About ${found.estimate} solutions, ± ${(100 * error).toFixed(1)}% with 95% confidence`
      : `Very roughly ${found.estimate} solutions, which may be wrong by a large factor`,
  };
};

export const INQUIRIES = [
  ["Rate", "Rating", rate],
  ["Find needless clues", "Testing the clues", findNeedless],
  ["Count all", "Counting", count],
  ["Estimate", "Estimating", estimate],
] as const;
