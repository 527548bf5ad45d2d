import { useCallback } from "react";
import { describe } from "../api/client";
import type { CrosswordInfo } from "../api/types";
import type { Slot } from "../grid/geometry";
import { useQuery } from "../state/useQuery";
import type { Draft } from "./draft";
import { textOf } from "./notation";

/** A clue that is half typed is not yet worth a warning. */
const PAUSE_MS = 600;

/** By the engine's rule, what is said beside a clue that breaks it. */
const WORDING: Partial<Record<string, string>> = {
  giveaway: "This clue has its own answer in it.",
  enumeration: "The enumeration does not add up to the answer’s length.",
};

/** Gives what is wrong with the clue that starts at a slot. */
export function useClueFaults(draft: Draft, slots: Slot[]): (slot?: Slot) => string[] {
  const text = textOf(draft);
  const ask = useCallback((signal: AbortSignal) => describe<CrosswordInfo>(text, signal), [text]);
  const { latest } = useQuery(draft.clues.length > 0 ? ask : undefined, PAUSE_MS);
  return (slot) => {
    // The engine lists the slots in the same order, but may number them in the puzzle's own way.
    const name = (slot && latest?.slots[slots.indexOf(slot)]?.name) ?? "";
    const faults = draft.clues.length > 0 ? (latest?.faults ?? []) : [];
    return faults.flatMap(({ rule, places }) => (places.includes(name) && WORDING[rule]) || []);
  };
}
