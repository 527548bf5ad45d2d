import { memo } from "react";
import type { KakuroInfo } from "../../api/types";
import { rowAndColumn } from "../../grid/geometry";

/** Each clue's diagonal, with the sum across above it and the sum down below. */
export const Sums = memo(function Sums({ info: { cells, width } }: { info: KakuroInfo }) {
  return cells.map(({ down, across }, cell) => {
    const [row, column] = rowAndColumn(cell, width);
    return (
      (down ?? across) && (
        <g key={cell} className="sums" transform={`translate(${column} ${row})`}>
          <path d="M0 0L1 1" />
          <text x={0.71} y={0.4}>
            {across}
          </text>
          <text x={0.29} y={0.88}>
            {down}
          </text>
        </g>
      )
    );
  });
});
