import { memo } from "react";
import { ARROWS, cellNamed, neighbour, rowAndColumn } from "../../grid/geometry";
import type { Sudoku } from "./model";

const CAGE_INSET = 0.09;

/** An SVG path round a group of cells, `inset` within its edge. */
function outline(cells: number[], size: number, inset: number): string {
  const group = new Set(cells);
  const sides = Object.values(ARROWS).flatMap((move) => (move ? [move] : []));
  const paths = cells.flatMap((cell) => {
    const [row, column] = rowAndColumn(cell, size);
    const has = (down: number, right: number) =>
      group.has(neighbour({ width: size, height: size }, cell, down, right) ?? -1);
    const point = (down: number, right: number, alongDown: number, alongRight: number) => {
      // A side stops short at an outer corner, runs on past an inner one, or meets the next side.
      const turnsIn = has(down + alongDown, right + alongRight);
      const reach = 0.5 + (!has(alongDown, alongRight) ? -inset : turnsIn ? inset : 0);
      const out = 0.5 - inset;
      return `${column + 0.5 + right * out + alongRight * reach} ${row + 0.5 + down * out + alongDown * reach}`;
    };
    return sides
      .filter(([down, right]) => !has(down, right))
      .map(
        ([down, right]) =>
          `M${point(down, right, right, down)}L${point(down, right, -right, -down)}`,
      );
  });
  return paths.join("");
}

/** The boxes or regions, the cages and the diagonals. */
export const Lines = memo(function Lines({ sudoku }: { sudoku: Sudoku }) {
  const { size, regions, cages, rules } = sudoku;
  const areas = [...new Set(regions)].map((region) =>
    regions.flatMap((each, cell) => (each === region ? [cell] : [])),
  );
  const caged = cages.map(({ cells }) => cells.map((name) => cellNamed(name, size)));
  return (
    <>
      {rules.includes("diagonal") && (
        <path className="diagonal" d={`M0 0L${size} ${size}M${size} 0L0 ${size}`} />
      )}
      <path className="cage" d={caged.map((cells) => outline(cells, size, CAGE_INSET)).join("")} />
      <path className="region" d={areas.map((cells) => outline(cells, size, 0)).join("")} />
    </>
  );
});
