/** Draws the engine's shapes with pdfkit, as apps/print/canvas.c does with cairo. */
import PDFDocument from "pdfkit";
import { toBlob } from "pdfkit/output";
import { pacer } from "./pace";
import type { Figure, Printout, Text } from "./pages";
import { Typesetter, type Line, type Run } from "./typesetter";

/** The share of a text that is to the left of its `x`. */
const ANCHORS = { left: 0, center: 0.5, right: 1 };

/** In ems: the outline that makes a regular face look bold. */
const THICKENING = 0.03;

class Pdf extends PDFDocument {
  /** What a search or a copy should find in place of the next text's glyphs. */
  spelling?: string;

  /** Poppler loses a spelling that is not inside the text object, which pdfkit opens and closes. */
  override addContent(operation: string): this {
    if (this.spelling && operation === "ET") this.endMarkedContent();
    super.addContent(operation);
    if (this.spelling && operation === "BT") this.markContent("Span", { actual: this.spelling });
    return this;
  }
}

function drawFigure(pdf: Pdf, { type, x, y, width, height, pen }: Figure) {
  if (pen > 0) pdf.lineWidth(pen);
  if (type === "dashes") pdf.lineCap("butt").dash(3 * pen);
  if (type === "rectangle") pdf.rect(x, y, width, height);
  else if (type === "circle") pdf.circle(x + width / 2, y + width / 2, width / 2);
  else pdf.moveTo(x, y).lineTo(x + width, y + height);
  if (pen > 0) pdf.stroke();
  else pdf.fill();
}

function drawRun(pdf: Pdf, { text, spelling, face }: Run, x: number, size: number) {
  pdf.spelling = spelling;
  if (face.thickened) pdf.lineWidth(THICKENING * size);
  pdf.font(face.font, size).text(text, x, 0, {
    lineBreak: false,
    baseline: "alphabetic",
    fill: true,
    stroke: face.thickened,
    oblique: face.slanted,
  });
}

/** A line that is wider than the engine reckoned is squeezed into its place. */
function drawText(pdf: Pdf, { x, y, width, height: size, align }: Text, line: Line) {
  pdf.transform(Math.min(width / (line.width * size) || 1, 1), 0, 0, 1, x, y);
  let left = -line.width * ANCHORS[align];
  for (const run of line.runs) {
    drawRun(pdf, run, left * size, size);
    left += run.width;
  }
}

function addBookmarks(pdf: Pdf, { bookmarks, pages, page_count }: Printout) {
  if (pages.length < page_count) return;
  let parent = pdf.outline;
  for (const { title, page, depth } of bookmarks) {
    const place = { pageNumber: page - 1, fit: true };
    if (depth > 0) parent.addItem(title, place);
    else parent = pdf.outline.addItem(title, place);
  }
}

/** Gives the file, and the characters in it that no font has. */
export async function drawPdf(printout: Printout, signal: AbortSignal) {
  const { title, author, pages } = printout;
  const info = {
    Creator: "cruxel",
    ...(title && { Title: title }),
    ...(author && { Author: author }),
  };
  const pdf = new Pdf({ autoFirstPage: false, font: null, pdfVersion: "1.5", info });
  const file = toBlob(pdf);
  const setter = new Typesetter();
  const missing = new Set<string>();
  const pace = pacer(signal);
  for (const { width, height, shapes = [] } of pages) {
    pdf.addPage({ size: [width, height], margin: 0 }).lineCap("square");
    for (const shape of shapes) {
      await pace();
      const color = Array<number>(3).fill(255 * shape.gray);
      pdf.save();
      if (shape.gray > 0) pdf.fillColor(color).strokeColor(color);
      if (shape.type === "text") {
        const line = await setter.set(shape.text, shape.font);
        for (const character of line.missing) missing.add(character);
        drawText(pdf, shape, line);
      } else drawFigure(pdf, shape);
      pdf.restore();
    }
  }
  addBookmarks(pdf, printout);
  pdf.end();
  return { file: await file, missing: [...missing] };
}
