/** A small picture for each tool, which the engine draws from a sample clue. */
import { memo } from "react";
import { stream } from "../api/client";
import type { ConstraintType, Shape, SudokuInfo } from "../api/types";
import { Shapes, SolidShapes } from "../grid/Shapes";
import { blankDraft } from "./draft";
import { textOf } from "./notation";
import { spotNamed } from "./spots";
import { draw, type Sketch, type Stroke } from "./strokes";

const SIZE = 4;
/** As shares of an icon's side. */
const THINNEST_PEN = 0.035;
const PADDING = 0.08;

export type Picture = Pick<SudokuInfo, "shapes" | "shapes_under_ruling">;

function sampleOf(type: ConstraintType): string {
  const { geometry, example } = type;
  const stroke = (names: string): Stroke => {
    const [first, ...rest] = names.split(" ");
    return { spots: [spotNamed(first), ...rest.map(spotNamed)], lean: [0, 0] };
  };
  const strokes = {
    grid: [],
    line: ["r2c1 r1c1 r1c2 r2c2"],
    area: ["r1c1"],
    copy: ["r1c1 r2c1", "r1c3"],
    side: ["r1c1"],
    cells: ["r2c2"],
    corner: ["r2c2"],
    "row-or-column": ["r0c2"],
    diagonal: ["r0c0"],
  }[geometry];
  const { clues } = strokes.reduce<Sketch>(
    (sketch, names) => draw(sketch, type, stroke(names), SIZE),
    { clues: [] },
  );
  const parameter = /^[a-z ]*(.*?)[-+*/]?:/.exec(example)?.[1] ?? "";
  return textOf({ ...blankDraft(SIZE), clues: clues.map((clue) => ({ ...clue, parameter })) });
}

/** By the names of the types. One whose sample is refused has none. */
export async function drawIcons(types: ConstraintType[], signal: AbortSignal) {
  const input = types.map(sampleOf).join("===\n");
  const icons = new Map<string, Picture>();
  for await (const info of stream<Partial<Picture> & { index: number }>("info", { input }, signal))
    if (info.shapes?.length) icons.set(types[info.index - 1]?.name ?? "", info as Picture);
  return icons;
}

function cornersOf({ type, x, y, width, height, pen, align }: Shape): [number, number][] {
  // A text is placed by its baseline, and is as large as its height.
  const [left, top, right, bottom] =
    type === "text"
      ? [align === "center" ? x - width / 2 : x, y - height, x + width / 2, y + height / 4]
      : [x, y, x + width, y + height];
  return [
    [Math.min(left, right) - pen / 2, Math.min(top, bottom) - pen / 2],
    [Math.max(left, right) + pen / 2, Math.max(top, bottom) + pen / 2],
  ];
}

export const Icon = memo(function Icon({ picture }: { picture?: Picture }) {
  if (!picture) return <span className="icon" />;
  const corners = picture.shapes.flatMap(cornersOf);
  const extent = (places: number[]) => [Math.min(...places), Math.max(...places)] as const;
  const [left, right] = extent(corners.map(([x]) => x));
  const [top, bottom] = extent(corners.map(([, y]) => y));
  const side = Math.max(right - left, bottom - top, 0.5) * (1 + 2 * PADDING);
  const shapes = picture.shapes.map((shape) => ({
    ...shape,
    pen: shape.pen && Math.max(shape.pen, THINNEST_PEN * side),
  }));
  const box = [(left + right - side) / 2, (top + bottom - side) / 2, side, side];
  return (
    <svg className="icon" viewBox={box.join(" ")} aria-hidden>
      <Shapes shapes={shapes.slice(0, picture.shapes_under_ruling)} />
      <SolidShapes shapes={shapes.slice(picture.shapes_under_ruling)} />
    </svg>
  );
});
