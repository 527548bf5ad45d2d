/** Draws a page's shapes on a canvas, in the browser's own fonts. */
import { Problem } from "../api/problem";
import type { Figure, Page, Text } from "./pages";

type Canvas = OffscreenCanvasRenderingContext2D;

const POINTS_PER_INCH = 72;
const MOST_PIXELS = 40e6;

/** Those that an SVG names. */
const FAMILIES = "'Liberation Sans', Arial, Helvetica, sans-serif";

function drawFigure(canvas: Canvas, { type, x, y, width, height, pen }: Figure) {
  canvas.beginPath();
  if (type === "rectangle") canvas.rect(x, y, width, height);
  else if (type === "circle") canvas.arc(x + width / 2, y + width / 2, width / 2, 0, 2 * Math.PI);
  else {
    canvas.moveTo(x, y);
    canvas.lineTo(x + width, y + height);
  }
  if (pen === 0) return canvas.fill();
  canvas.lineWidth = pen;
  canvas.lineCap = type === "line" ? "square" : "butt";
  canvas.setLineDash(type === "dashes" ? [3 * pen] : []);
  canvas.stroke();
}

function drawText(canvas: Canvas, { text, x, y, width, height, font, align }: Text) {
  canvas.font = `${font.replace("regular", "").replace("-", " ")} ${height}px ${FAMILIES}`;
  canvas.textAlign = align;
  canvas.fillText(text, x, y, width);
}

export function drawPng(page: Page, dpi: number): Promise<Blob> {
  const scale = dpi / POINTS_PER_INCH;
  const [width, height] = [Math.round(page.width * scale), Math.round(page.height * scale)];
  if (width * height > MOST_PIXELS)
    throw new Problem("the page would have over 40 million pixels; make a PDF", { option: "dpi" });
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  if (!canvas) throw new Problem("there is no memory for the picture", { code: "no-memory" });
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.scale(scale, scale);
  for (const shape of page.shapes ?? []) {
    canvas.fillStyle = canvas.strokeStyle = `hsl(0 0% ${100 * shape.gray}%)`;
    if (shape.type === "text") drawText(canvas, shape);
    else drawFigure(canvas, shape);
  }
  return canvas.canvas.convertToBlob({ type: "image/png" });
}
