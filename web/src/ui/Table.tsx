import type { ReactNode } from "react";

/** A board with its controls beside it, or on a phone below it. */
export function Table({ board, children }: { board: ReactNode; children: ReactNode }) {
  return (
    <div className="table">
      <div className="board stack">{board}</div>
      <div className="side stack">{children}</div>
    </div>
  );
}
