/** What the engine's `print` replies. Lengths are in points, from the top left corner. */
import type * as Schema from "../../../packages/npm/src/schema";
import type { Notice } from "../api/types";

/** In the order of the engine's `widths`. */
export const STYLES = ["regular", "bold", "italic", "bold-italic"] as const;
export type Style = (typeof STYLES)[number];

export type Figure = Schema.Shape & { type: Exclude<Schema.Shape["type"], "text"> };

/** `y` is its baseline, and `height` the size of its type. */
export type Text = Required<Schema.Shape> & { type: "text" };

export type Page = Omit<Schema.Page, "shapes"> & { shapes?: (Figure | Text)[] };

export interface Printout {
  pages: Page[];
  page_count: number;
  bookmarks: { title: string; page: number; depth: number }[];
  title?: string;
  author?: string;
  notices?: Notice[];
}
