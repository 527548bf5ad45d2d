import { memo, type CSSProperties } from "react";
import type { Shape } from "../api/types";

const ANCHORS = { left: "start", center: "middle", right: "end" } as const;
/** As a share of the size of the type. */
const DIGIT_WIDTH = 0.56;

function Figure({ type, x, y, width, height, pen, text = "", align = "left" }: Shape) {
  if (type === "text")
    return (
      <text
        {...{ x, y }}
        fontSize={Math.min(height, width / (DIGIT_WIDTH * text.length))}
        textAnchor={ANCHORS[align]}
      >
        {text}
      </text>
    );
  const paint = pen > 0 ? { fill: "none", strokeWidth: pen } : {};
  if (type === "rectangle") return <rect {...{ x, y, width, height }} {...paint} />;
  if (type === "circle")
    return <circle cx={x + width / 2} cy={y + height / 2} r={width / 2} {...paint} />;
  const ends = { x1: x, y1: y, x2: x + width, y2: y + height };
  if (type === "dashes") return <line {...ends} {...paint} strokeDasharray={3 * pen} />;
  return <line {...ends} {...paint} strokeLinecap="square" />;
}

/**
 * The engine's picture, which is gray on white, as ink that the cells' colours show through. The
 * shapes of one gray are faded together, so that they are no darker where they overlap.
 */
export const Shapes = memo(function Shapes({ shapes }: { shapes: Shape[] }) {
  return [...new Set(shapes.map(({ gray }) => gray))].map((gray) => (
    <g key={gray} className="shapes" style={{ "--gray": gray } as CSSProperties}>
      {shapes.map((shape, index) => shape.gray === gray && <Figure key={index} {...shape} />)}
    </g>
  ));
});

const isDisc = ({ type, pen }: Shape) => type === "circle" && pen === 0;

function isOn(disc: Shape | undefined, { x, y }: Shape) {
  if (!disc) return false;
  const radius = disc.width / 2;
  return Math.hypot(x - disc.x - radius, y - disc.y - radius) < radius;
}

/**
 * The shapes that hide what is under them. The rules speak of white dots and black ones, so discs,
 * and what is written on them, keep their printed colours on a dark page too.
 */
export const SolidShapes = memo(function SolidShapes({ shapes }: { shapes: Shape[] }) {
  const figures = [];
  let disc: Shape | undefined;
  for (const [index, shape] of shapes.entries()) {
    if (isDisc(shape)) disc = shape;
    const colour =
      shape === disc || isOn(disc, shape) ? `hsl(0 0% ${100 * shape.gray}%)` : undefined;
    figures.push(
      <g key={index} fill={colour} stroke={colour}>
        <Figure {...shape} />
      </g>,
    );
  }
  return figures.length > 0 && <g className="shapes solid">{figures}</g>;
});
