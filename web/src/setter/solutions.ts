/** How many solutions a draft has, and its true candidates. */
import { useMemo, useState } from "react";
import { ask } from "../api/client";
import type { Count, Outcome } from "../api/types";
import { useQuery, type Answer, type Question } from "../state/useQuery";

const PAUSE_MS = 150;
const QUICK_COUNT_SECONDS = 0.4;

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

const digits = (number: string) => BigInt(number).toLocaleString("en");

/** `known` is how many other searches have found. */
export function countInWords({ count, at_least = "0" }: Partial<Count>, known = 0): string {
  if (count) return `${digits(count)} solution${count === "1" ? "" : "s"}`;
  const least = Number(at_least) > known ? at_least : String(known);
  return least === "0" ? "None found so far" : `At least ${countInWords({ count: least })}`;
}
