import * as v from "valibot";
import type { Sort } from "../state/documents";
import { counted } from "../ui/words";

/** New puzzles, by the wishes of their kind's form. Its seed gives the same ones each time. */
const recipe = v.object({
  kind: v.string(),
  wishes: v.record(v.string(), v.optional(v.string())),
  count: v.number(),
  seed: v.number(),
});

/** A copy of a puzzle from the library. */
const ready = v.object({ kind: v.string(), name: v.string(), text: v.string() });

const section = v.object({
  heading: v.string(),
  text: v.string(),
  per_page: v.string(),
  rules: v.boolean(),
  sources: v.array(v.union([recipe, ready])),
});

const schema = v.object({
  title: v.string(),
  subtitle: v.string(),
  author: v.string(),
  copyright: v.string(),
  introduction: v.string(),
  language: v.string(),
  paper: v.string(),
  large_print: v.boolean(),
  contents: v.boolean(),
  answers: v.boolean(),
  sections: v.array(section),
});

export type Book = v.InferOutput<typeof schema>;
export type Section = v.InferOutput<typeof section>;
export type Recipe = v.InferOutput<typeof recipe>;
export type Ready = v.InferOutput<typeof ready>;
export type Source = Recipe | Ready;

export const BLANK_SECTION: Section = {
  heading: "",
  text: "",
  per_page: "2",
  rules: true,
  sources: [],
};

const BLANK: Book = {
  title: "",
  subtitle: "",
  author: "",
  copyright: "",
  introduction: "",
  language: "",
  paper: "6x9in",
  large_print: false,
  contents: true,
  answers: true,
  sections: [BLANK_SECTION],
};

export function isRecipe(source: Source): source is Recipe {
  return "seed" in source;
}

export function puzzleCount(sections: Section[]): number {
  const sources = sections.flatMap((each) => each.sources);
  return sources.reduce((sum, source) => sum + (isRecipe(source) ? source.count : 1), 0);
}

export const bookSort: Sort<Book> = {
  name: "book",
  schema,
  view: () => "book",
  label: () => "Book",
  first: () => BLANK,
  title: ({ title }) => title.trim() || "Untitled book",
  renamed: (_, title) => ({ title }),
  glance: ({ sections }) => ({
    progress: counted(puzzleCount(sections), "puzzle"),
    thumbnail: { lines: sections.map(({ heading }) => heading) },
  }),
};
