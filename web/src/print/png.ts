/** The browser draws a page's SVG, in its own fonts. */
import { Problem } from "../api/problem";
import type { Page } from "./pages";

const POINTS_PER_INCH = 72;
const MOST_PIXELS = 40e6;

export async function drawPng(svg: Blob, page: Page, dpi: number): Promise<Blob> {
  const pixels = (points: number) => Math.round((points * dpi) / POINTS_PER_INCH);
  const [width, height] = [pixels(page.width), pixels(page.height)];
  if (width * height > MOST_PIXELS)
    throw new Problem("the page would have over 40 million pixels; make a PDF", { option: "dpi" });
  const image = new Image(width, height);
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    return await canvas.convertToBlob({ type: "image/png" });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
