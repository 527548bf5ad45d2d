/** What the engine's `print` replies. Lengths are in points, from the top left corner. */
import type { Notice } from "../api/types";

/** In the order of the engine's `widths`. */
export const STYLES = ["regular", "bold", "italic", "bold-italic"] as const;
export type Style = (typeof STYLES)[number];

interface Placed {
  x: number;
  y: number;
  width: number;
  height: number;
  gray: number;
}

export interface Figure extends Placed {
  type: "rectangle" | "circle" | "line" | "dashes";
  /** 0 fills the figure. */
  pen: number;
}

/** `y` is its baseline, and `height` the size of its type. */
export interface Text extends Placed {
  type: "text";
  text: string;
  font: Style;
  align: "left" | "center" | "right";
}

export interface Page {
  number: number;
  width: number;
  height: number;
  shapes?: (Figure | Text)[];
  svg?: string;
}

export interface Printout {
  pages: Page[];
  page_count: number;
  bookmarks: { title: string; page: number; depth: number }[];
  title?: string;
  author?: string;
  notices?: Notice[];
}
