/** What the engine makes of a draft: its picture, the lines that it refuses, and its solutions. */
import { useCallback, useMemo, useState } from "react";
import { ask, describe } from "../api/client";
import { Problem } from "../api/problem";
import type { Count, Outcome, SudokuInfo } from "../api/types";
import { useQuery, type Answer, type Question } from "../state/useQuery";
import type { Draft } from "./draft";
import { linesOf, NO_BOXES, regionsLine, ruleLine } from "./notation";

const PAUSE_MS = 150;
const QUICK_COUNT_SECONDS = 0.4;

export interface Review {
  /** Of the draft without its refused lines. */
  info: SudokuInfo;
  /** Why each of those is refused. */
  refusals: Map<string, string>;
  /** Why the regions are, if they are. Clues depend on those, so nothing can then be counted. */
  regionsFault?: string;
}

/** The engine stops at the first line that it refuses, so they are taken out one by one. */
async function reviewOf(text: string, regions: string | undefined, signal: AbortSignal) {
  const refusals = new Map<string, string>();
  for (let lines = text.split("\n"); ;) {
    try {
      const info = await describe<SudokuInfo>(lines.join("\n"), signal);
      return { info, refusals, regionsFault: refusals.get(regions ?? "") };
    } catch (error) {
      const line = error instanceof Problem && error.line && lines[error.line - 1];
      if (!line || !line.includes(":") || line === lines[0] || refusals.has(line)) throw error;
      // Its advice is about typing the line.
      refusals.set(line, error.message.replace(/; write it as .*/, ""));
      lines = lines.filter((each) => each !== line);
      if (line === regions) lines.push(ruleLine(NO_BOXES));
    }
  }
}

/** Its `latest` outlasts a failed request, so that the clues stay in sight. */
export function useReview(draft: Draft): Answer<Review> {
  const text = linesOf(draft).join("\n");
  const regions = regionsLine(draft);
  const answer = useQuery(
    useCallback((signal: AbortSignal) => reviewOf(text, regions, signal), [text, regions]),
  );
  const [latest, setLatest] = useState<Review>();
  if (answer.data && answer.data !== latest) setLatest(answer.data);
  return { ...answer, latest };
}

/** It grows as the searches end. */
export interface Solutions extends Outcome {
  count?: Count;
  /** For each cell, the values that it has in some solution. */
  candidates?: number[][];
  /** The search for them ran out of time. */
  lacksCandidates?: boolean;
}

function seekSolutions(input: string, wantsCandidates: boolean): Question<Solutions> {
  return async (signal, show) => {
    const { status, reason } = await ask<Outcome>("solve", { input }, signal);
    const found: Solutions = { status, reason };
    if (status !== "unique" && status !== "multiple") return found;
    show({ ...found });
    if (status === "multiple") {
      found.count = await ask<Count>("count", { input, timeout: QUICK_COUNT_SECONDS }, signal);
      show({ ...found });
    }
    if (!wantsCandidates) return found;
    const { candidates } = await ask<Solutions>("suggest", { input }, signal);
    return { ...found, candidates, lacksCandidates: !candidates };
  };
}

export function useSolutions(input: string | undefined, wantsCandidates: boolean) {
  const question = useMemo(
    () => (input ? seekSolutions(input, wantsCandidates) : undefined),
    [input, wantsCandidates],
  );
  return useQuery(question, PAUSE_MS);
}

/** The last ones stay while the next are sought, so that the grid does not blink at each change. */
export function useCandidates({ data, pending }: Answer<Solutions>, isReviewing: boolean) {
  const [sets, setSets] = useState<number[][]>();
  const areStale = isReviewing || pending;
  if (!areStale && sets !== data?.candidates) setSets(data?.candidates);
  return { sets, areStale };
}
