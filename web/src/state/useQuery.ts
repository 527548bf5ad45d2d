import { useEffect, useState } from "react";
import { problemOf, type Problem } from "../api/problem";

/** Finds something out, and may show a part of it early. */
export type Question<T> = (signal: AbortSignal, show: (part: T) => void) => Promise<T>;

export interface Answer<T> {
  data?: T;
  problem?: Problem;
  pending: boolean;
  /** The latest data for any question, to show in place of a gap. */
  latest?: T;
}

/**
 * The answer to a memoised question, asked once it has stood for `delay` milliseconds. An answer to
 * an earlier question is never given as `data`.
 */
export function useQuery<T>(question: Question<T> | undefined, delay = 0): Answer<T> {
  const [state, setState] = useState<Answer<T> & { question?: Question<T> }>({ pending: false });

  useEffect(() => {
    if (!question) return;
    const controller = new AbortController();
    const report = (answer: Answer<T>) => {
      if (!controller.signal.aborted) setState({ ...answer, latest: answer.data, question });
    };
    const timer = setTimeout(() => {
      question(controller.signal, (data) => report({ data, pending: true })).then(
        (data) => report({ data, pending: false }),
        (error: unknown) => report({ problem: problemOf(error), pending: false }),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question, delay]);

  return state.question === question ? state : { pending: !!question, latest: state.latest };
}
