import * as v from "valibot";
import { changeLatest, type Sort } from "../state/documents";
import { counted } from "../ui/words";

/** How a puzzle was made here, so that it can be made again. */
const origin = v.object({
  recipe: v.string(),
  level: v.string(),
  variant: v.string(),
  seed: v.number(),
  /** A checksum of what it took from the worksheet. */
  basis: v.string(),
  remarks: v.array(v.string()),
});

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
  instructions: v.optional(v.boolean(), false),
  puzzles: v.array(v.object({ kind: v.string(), text: v.string(), origin: v.optional(origin) })),
});

export type Worksheet = v.InferOutput<typeof schema>;
export type Puzzle = Worksheet["puzzles"][number];
export type Origin = v.InferOutput<typeof origin>;

const BLANK: Worksheet = {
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
  instructions: true,
  puzzles: [],
};

export const worksheetSort: Sort<Worksheet> = {
  name: "worksheet",
  schema,
  view: () => "worksheet",
  label: () => "Worksheet",
  first: () => BLANK,
  title: ({ title }) => title.trim() || "Untitled worksheet",
  renamed: (_, title) => ({ title }),
  puzzles: ({ puzzles }) => puzzles,
  formerNames: ["worksheet"],
  glance: ({ puzzles, words }) => ({
    progress: counted(puzzles.length, "puzzle"),
    thumbnail: { lines: words.split("\n") },
  }),
};

export function addToWorksheet(kind: string, text: string): void {
  changeLatest(worksheetSort, "worksheet", ({ puzzles }) => ({
    puzzles: [...puzzles, { kind, text }],
  }));
}
