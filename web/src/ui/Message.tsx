import type { ReactNode } from "react";
import type { Problem } from "../api/problem";
import { sentence } from "./words";

export type Tone = "good" | "bad" | "plain";

export function Message({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return <p className={`message ${tone}`}>{children}</p>;
}

export function ProblemMessage({ problem, id }: { problem?: Problem; id?: string }) {
  return (
    problem && (
      <p className="message bad" role="alert" id={id}>
        {sentence(problem.message)}
      </p>
    )
  );
}

/** The warnings that came with a result. */
export function Remarks({ remarks = [] }: { remarks?: string[] }) {
  return (
    <div role="status" className="stack">
      {remarks.map((remark, index) => (
        <Message key={index}>{sentence(remark)}</Message>
      ))}
    </div>
  );
}
