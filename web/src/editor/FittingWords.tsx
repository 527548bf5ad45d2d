import { useCallback } from "react";
import type { Options } from "../api/engine";
import { useQuery } from "../state/useQuery";
import { ProblemMessage } from "../ui/Message";
import { findWords } from "./lookUp";
import { WordChips } from "./WordChips";

const MOST_WORDS = 20;

interface Props {
  pattern: string;
  vocabulary: Options;
  onPick: (word: string) => void;
}

/** For a grid that cannot be filled yet, such as one that still lacks its blocks. */
export function FittingWords({ pattern, vocabulary, onPick }: Props) {
  const { data = [], problem } = useQuery(
    useCallback(
      (signal: AbortSignal) =>
        findWords({ ...vocabulary, no_dupes: undefined, pattern, limit: MOST_WORDS }, signal),
      [pattern, vocabulary],
    ),
  );
  if (data.length === 0) return <ProblemMessage problem={problem} />;
  return (
    <>
      <small>These only fit its letters. Their crossings are not checked.</small>
      <div className="chips unproved">
        <WordChips words={data} onPick={onPick} />
      </div>
    </>
  );
}
