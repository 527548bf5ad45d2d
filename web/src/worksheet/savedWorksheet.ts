import * as v from "valibot";
import { goTo } from "../state/route";
import { Saved } from "../state/saved";

const schema = v.object({
  title: v.string(),
  words: v.string(),
  hidden: v.string(),
  keep_letters: v.string(),
  language: v.optional(v.string(), ""),
  level: v.string(),
  variant: v.optional(v.string(), ""),
  per_page: v.string(),
  name_line: v.boolean(),
  key: v.boolean(),
  puzzles: v.array(v.object({ kind: v.string(), text: v.string() })),
});

export type Worksheet = v.InferOutput<typeof schema>;

export const savedWorksheet = new Saved<Worksheet>("worksheet", schema, {
  title: "",
  words: "",
  hidden: "",
  keep_letters: "",
  language: "",
  level: "easy",
  variant: "",
  per_page: "2",
  name_line: true,
  key: true,
  puzzles: [],
});

export function addToWorksheet(kind: string, text: string): void {
  savedWorksheet.change({ puzzles: [...savedWorksheet.get().puzzles, { kind, text }] });
  goTo("worksheet");
}
