import { useEffect, useState } from "react";
import { Problem, problemOf } from "../api/problem";
import { remarksFor } from "../api/remarks";
import { failures, slowQueries } from "./notice";

const PATIENCE_MS = 5000;

/** Finds something out, and may show a part of it early. */
export type Question<T> = (signal: AbortSignal, show: (part: T) => void) => Promise<T>;

export interface Answer<T> {
  data?: T;
  problem?: Problem;
  /** The engine's warnings. */
  remarks?: string[];
  pending: boolean;
  /** The latest data for any question, to show in place of a gap. */
  latest?: T;
}

/** Asks until the function that it returns is called. A silent request can be cancelled meanwhile. */
function pursue<T>(question: Question<T>, report: (answer: Answer<T>) => void): () => void {
  let controller: AbortController;
  let timer: ReturnType<typeof setTimeout>;
  let problem: Problem | undefined;

  function stopWaiting() {
    clearTimeout(timer);
    slowQueries.remove(cancel);
  }

  function stop() {
    stopWaiting();
    controller.abort();
    if (problem) failures.remove(problem);
  }

  function fail(error: unknown) {
    stop();
    problem = problemOf(error, retry);
    if (problem.retry) failures.add(problem);
    report({ problem, pending: false });
  }

  function cancel() {
    fail(new Problem("the request was cancelled", { code: "cancelled" }));
  }

  function retry() {
    stop();
    report({ pending: true });
    start();
  }

  function start() {
    const { signal } = (controller = new AbortController());
    const answer = (data: T, pending: boolean) => {
      if (signal.aborted) return;
      stopWaiting();
      if (pending) wait();
      report({ data, pending, remarks: remarksFor(signal) });
    };
    const wait = () => (timer = setTimeout(() => slowQueries.add(cancel), PATIENCE_MS));
    wait();
    question(signal, (part) => answer(part, true)).then(
      (data) => answer(data, false),
      (error: unknown) => signal.aborted || fail(error),
    );
  }

  start();
  return stop;
}

/**
 * The answer to a memoised question, asked once it has stood for `delay` milliseconds. An answer to
 * an earlier question is never given as `data`. A failed request that the view does not show is
 * reported at the foot of the page.
 */
export function useQuery<T>(question: Question<T> | undefined, delay = 0): Answer<T> {
  const [state, setState] = useState<Answer<T> & { question?: Question<T> }>({ pending: false });

  useEffect(() => {
    if (!question) return;
    let stop: (() => void) | undefined;
    const timer = setTimeout(() => {
      stop = pursue(question, (answer) => setState({ ...answer, latest: answer.data, question }));
    }, delay);
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [question, delay]);

  return state.question === question ? state : { pending: !!question, latest: state.latest };
}
