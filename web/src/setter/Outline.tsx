import type { Clue } from "./draft";
import { isOutside, moved, spotNamed, standOf, stepBetween, type Spot } from "./spots";

function Ring({ spot: [row, column], radius }: { spot: Spot; radius: number }) {
  return <circle cx={column + 0.5} cy={row + 0.5} r={radius} />;
}

function Path({ spots }: { spots: Spot[] }) {
  return <polyline points={spots.map(([row, column]) => [column + 0.5, row + 0.5]).join(" ")} />;
}

/** Where a clue lies. It shows the selected clue, and those that the engine refuses to draw. */
export function Outline({ clue }: { clue: Clue }) {
  const spots = [...clue.cells, ...(clue.copy ?? [])].map(spotNamed);
  const [first = [0, 0], second = first] = spots;
  if (clue.geometry === "corner") return <Ring spot={moved(first, [0.5, 0.5])} radius={0.4} />;
  if (clue.geometry === "side")
    return <Ring spot={moved(first, stepBetween(first, second), 0.5)} radius={0.24} />;
  if (isOutside(clue.geometry)) {
    const stand = standOf(clue);
    return (
      <>
        <Ring spot={stand} radius={0.44} />
        <Path spots={[moved(stand, stepBetween(stand, first), 0.5), ...spots]} />
      </>
    );
  }
  if (clue.geometry === "line")
    return (
      <>
        <Ring spot={first} radius={0.44} />
        <Path spots={spots} />
      </>
    );
  return spots.map(([row, column], index) => (
    <rect key={index} x={column + 0.03} y={row + 0.03} width={0.94} height={0.94} />
  ));
}
