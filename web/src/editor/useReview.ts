import { useCallback, useMemo } from "react";
import { ask } from "../api/client";
import type { CrosswordInfo, Explanation } from "../api/types";
import type { Slot } from "../grid/geometry";
import { useStore } from "../state/store";
import { useQuery, type Answer } from "../state/useQuery";
import { entryOf, lettersOf, type Draft } from "./draft";
import { gridText, lockedGridText } from "./notation";
import { bannedIn } from "./personalList";
import { lackOfWords, listOptions, savedVocabulary, useVocabulary } from "./vocabulary";

export const TYPING_PAUSE_MS = 200;
const OUTLOOK_SECONDS = 2;

export interface Review {
  facts: Answer<CrosswordInfo>;
  /** Whether the grid can be filled, and where it is tight or impossible. */
  outlook: Answer<Explanation>;
  /** By slot, what is wrong with each weak entry. */
  weak: Map<string, string>;
}

/** What the engine makes of a grid, asked for again whenever it changes. */
export function useReview(draft: Draft, slots: Slot[], wantsOutlook: boolean): Review {
  const input = gridText(draft.cells, draft);
  const locked = lockedGridText(draft, slots);
  const vocabulary = useVocabulary();
  const { weak_below, banned } = useStore(savedVocabulary);
  const askFacts = useCallback(
    (signal: AbortSignal) =>
      ask<CrosswordInfo>("info", { ...listOptions(vocabulary), input: locked }, signal),
    [locked, vocabulary],
  );
  const askOutlook = useCallback(
    (signal: AbortSignal) =>
      ask<Explanation>("explain", { ...vocabulary, input, timeout: OUTLOOK_SECONDS }, signal),
    [input, vocabulary],
  );
  const lack = lackOfWords(vocabulary);
  const facts = useQuery(lack ? undefined : askFacts, TYPING_PAUSE_MS);
  const outlook = useQuery(wantsOutlook && !lack ? askOutlook : undefined, TYPING_PAUSE_MS);

  const weak = new Map<string, string>();
  const isBanned = useMemo(() => bannedIn(banned), [banned]);
  const themes = new Set(draft.phrases?.map(lettersOf));
  for (const slot of slots) {
    const [entry, score] = [entryOf(draft.cells, slot), facts.data?.scores[slot.name]];
    if (isBanned(entry)) weak.set(slot.name, "banned");
    else if (score === undefined || themes.has(lettersOf(entry))) continue;
    else if (score === null) weak.set(slot.name, "not in the list");
    else if (score < weak_below) weak.set(slot.name, `scores ${score}`);
  }
  return { facts: lack ? { problem: lack, pending: false } : facts, outlook, weak };
}
