import { memo } from "react";
import { neighbour, rowAndColumn } from "../../grid/geometry";

/** The thick lines between the boxes or regions. */
export const Borders = memo(function Borders(props: { size: number; regions: number[] }) {
  const { size, regions } = props;
  const lines = regions.flatMap((region, cell) => {
    const [row, column] = rowAndColumn(cell, size);
    const differs = (down: number, right: number) =>
      regions[neighbour({ width: size, height: size }, cell, down, right) ?? cell] !== region;
    const corner = `M${column} ${row}`;
    return [differs(-1, 0) ? `${corner}h1` : "", differs(0, -1) ? `${corner}v1` : ""];
  });
  return <path className="region" d={lines.join("")} />;
});
