/** The part of pdfkit that is used. Its published types are for Node.js, and for older versions. */
declare module "pdfkit" {
  import type { Font } from "fontkit";

  export interface Outline {
    addItem(title: string, options: { pageNumber: number; fit: boolean }): Outline;
  }

  export default class PDFDocument {
    constructor(options: {
      autoFirstPage: boolean;
      font: null;
      pdfVersion: string;
      info: Record<string, string>;
    });
    outline: Outline;
    addPage(options: { size: [number, number]; margin: number }): this;
    addContent(operation: string): this;
    end(): void;

    save(): this;
    restore(): this;
    transform(a: number, b: number, c: number, d: number, x: number, y: number): this;
    fillColor(color: number[]): this;
    strokeColor(color: number[]): this;
    lineWidth(width: number): this;
    lineCap(cap: "butt" | "square"): this;
    dash(length: number): this;

    rect(x: number, y: number, width: number, height: number): this;
    circle(x: number, y: number, radius: number): this;
    moveTo(x: number, y: number): this;
    lineTo(x: number, y: number): this;
    fill(): this;
    stroke(): this;

    font(font: Font, size: number): this;
    text(
      text: string,
      x: number,
      y: number,
      options: Record<"lineBreak" | "fill" | "stroke" | "oblique", boolean> & { baseline: string },
    ): this;
    markContent(tag: "Span", options: { actual: string }): this;
    endMarkedContent(): this;
  }
}

declare module "pdfkit/output" {
  import type PDFDocument from "pdfkit";

  export function toBlob(document: PDFDocument): Promise<Blob>;
}
