/** Finding, counting and listing the solutions of a game. */
import { ask, stream } from "../api/client";
import type { Count, Outcome, Solution } from "../api/types";
import type { Game, Values } from "./game";

const COUNTING_SECONDS = 1;
const LISTING_SECONDS = 3;
const BATCH = 100;

export interface Solutions {
  found: Values[];
  /** There are no others. */
  isAll: boolean;
}

/** One solution, or else the outcome says why there is none. */
export async function solve(game: Game, signal: AbortSignal): Promise<Solutions & Outcome> {
  if (game.answer) return { status: "unique", found: [game.answer], isAll: true };
  const result = await ask<Solution>("solve", { input: game.text }, signal);
  const { status, reason } = result;
  const found = result.solution === undefined ? [] : [game.valuesOf(result)];
  return { status, reason, found, isAll: status === "unique" };
}

/** Adds a batch. The engine's order may vary, so those that are known keep their places. */
export async function withMore(game: Game, known: Values[], signal: AbortSignal) {
  const keyOf = (values: Values) => game.blanks.map((place) => values[place]).join();
  const found = new Map(known.map((values) => [keyOf(values), values]));
  const limit = known.length + BATCH;
  const options = { input: game.text, limit, timeout: LISTING_SECONDS };
  let [count, isCutShort] = [0, false];
  for await (const result of stream<Solution>("solve", options, signal)) {
    isCutShort ||= result.status === "timeout";
    if (result.solution === undefined) continue;
    const values = game.valuesOf(result);
    found.set(keyOf(values), values);
    count++;
  }
  return { found: [...found.values()], isAll: count < limit && !isCutShort };
}

/** How many solutions there are, as far as a short search can tell. */
export async function countSolutions(text: string, signal: AbortSignal) {
  const options = { input: text, timeout: COUNTING_SECONDS };
  const { count, at_least } = await ask<Count>("count", options, signal);
  return { count: BigInt(count ?? at_least ?? 0), isExact: count !== undefined };
}

export type Total = Awaited<ReturnType<typeof countSolutions>>;

/** Such as "7" or "at least 2,500". */
export function spokenTotal({ count, isExact }: Total): string {
  return `${isExact ? "" : "at least "}${count.toLocaleString("en")}`;
}
