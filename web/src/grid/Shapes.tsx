import { memo, type CSSProperties } from "react";
import type { Shape } from "../api/types";

const ANCHORS = { left: "start", center: "middle", right: "end" } as const;

function Figure({ type, x, y, width, height, pen, text, align = "left" }: Shape) {
  if (type === "text")
    return (
      <text {...{ x, y }} fontSize={height} textAnchor={ANCHORS[align]}>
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
