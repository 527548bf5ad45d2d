import * as v from "valibot";
import type { Sort } from "../state/documents";
import { counted } from "../ui/words";

/** New puzzles, by the wishes of their kind's form. The book keeps them under its seed. */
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
  /** The recipes' puzzles by `keyOf`, since a later cruxel may make others from the same seed. */
  made: v.optional(v.record(v.string(), v.string()), {}),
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
  made: {},
};

export function headingOf({ heading }: Section, index: number): string {
  return heading.trim() || `Section ${index + 1}`;
}

export function isRecipe(source: Source): source is Recipe {
  return "seed" in source;
}

export function keyOf({ seed }: Recipe, number: number, language: string): string {
  return `${seed} ${number} ${language}`;
}

/** The change to other sections, which lets go of the puzzles of the recipes that are gone. */
export function withSections({ made }: Pick<Book, "made">, sections: Section[]) {
  const seeds = sections.flatMap(({ sources }) => sources.filter(isRecipe).map(({ seed }) => seed));
  const kept = Object.entries(made).filter(([key]) => seeds.includes(parseInt(key)));
  return {
    sections,
    made: kept.length < Object.keys(made).length ? Object.fromEntries(kept) : made,
  };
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
  glance: ({ title, sections }) => ({
    progress: counted(puzzleCount(sections), "puzzle"),
    thumbnail: { lines: [title, ...sections.map(headingOf)].filter(Boolean) },
  }),
};
