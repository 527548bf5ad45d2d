import { useLayoutEffect, type ReactNode } from "react";
import type { Problem } from "../api/problem";
import { failures, shownProblems } from "../state/notice";
import { useInView } from "./useInView";
import { sentence } from "./words";

export type Tone = "good" | "bad" | "plain";

const MOST_UNFOLDED = 3;

export function Message({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return <p className={`message ${tone}`}>{children}</p>;
}

/** What stopped one request has most likely stopped the others, so all are made again. */
export function RetryButton({ problem }: { problem: Problem }) {
  const retry = () => {
    for (const each of new Set([problem, ...failures.get()])) each.retry?.();
  };
  return (
    problem.retry && (
      <button type="button" onClick={retry}>
        Retry
      </button>
    )
  );
}

export function ProblemMessage({ problem, id }: { problem?: Problem; id?: string }) {
  const element = useInView<HTMLDivElement>(problem?.message);
  useLayoutEffect(() => {
    if (!problem?.retry) return;
    shownProblems.add(problem);
    return () => shownProblems.remove(problem);
  }, [problem]);
  return (
    problem && (
      <div className="message bad with-action" ref={element}>
        <p role="alert" id={id}>
          {sentence(problem.message)}
        </p>
        <RetryButton problem={problem} />
      </div>
    )
  );
}

/** The warnings that came with a result. */
export function Remarks({ remarks = [] }: { remarks?: string[] }) {
  const element = useInView<HTMLDivElement>(remarks.join());
  const messages = remarks.map((remark, index) => (
    <Message key={index}>{sentence(remark)}</Message>
  ));
  const folded = messages.slice(MOST_UNFOLDED);
  return (
    <div role="status" className="stack remarks" ref={element}>
      {messages.slice(0, MOST_UNFOLDED)}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more</summary>
          <div className="stack">{folded}</div>
        </details>
      )}
    </div>
  );
}
