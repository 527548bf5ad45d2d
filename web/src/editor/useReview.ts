import { useCallback } from "react";
import { ask } from "../api/client";
import type { Options } from "../api/transport";
import type { CrosswordInfo, Explanation } from "../api/types";
import { useStore } from "../state/store";
import { useQuery, type Answer } from "../state/useQuery";
import { savedVocabulary } from "./vocabulary";

export const TYPING_PAUSE_MS = 200;
const OUTLOOK_SECONDS = 2;

export interface Review {
  facts: Answer<CrosswordInfo>;
  /** Whether the grid can be filled, and where it is tight or impossible. */
  outlook: Answer<Explanation>;
  /** By slot, what is wrong with each weak entry. */
  weak: Map<string, string>;
}

/** What the server makes of a grid, asked for again whenever it changes. */
export function useReview(input: string, vocabulary: Options, wantsOutlook: boolean): Review {
  const { weak_below } = useStore(savedVocabulary);
  const askFacts = useCallback(
    // `info` scores every entry, and has no use for a lowest score.
    (signal: AbortSignal) =>
      ask<CrosswordInfo>("info", { ...vocabulary, min_score: undefined, input }, signal),
    [input, vocabulary],
  );
  const askOutlook = useCallback(
    (signal: AbortSignal) =>
      ask<Explanation>("explain", { ...vocabulary, input, timeout: OUTLOOK_SECONDS }, signal),
    [input, vocabulary],
  );
  const facts = useQuery(askFacts, TYPING_PAUSE_MS);
  const outlook = useQuery(wantsOutlook ? askOutlook : undefined, TYPING_PAUSE_MS);

  const weak = new Map<string, string>();
  for (const [name, score] of Object.entries(facts.data?.scores ?? {}))
    if (score === null) weak.set(name, "not in the list");
    else if (score < weak_below) weak.set(name, `scores ${score}`);
  return { facts, outlook, weak };
}
