/** A book as the file that docs/books.md describes, with all its puzzles written out. */
import type { Gathered } from "./gather";
import { headingOf, type Book, type Source } from "./savedBook";

export interface BookFile {
  text: string;
  /** For each line that is part of a puzzle, where that came from. */
  sources: (Source | undefined)[];
}

/** A line for each paragraph, and so none for a blank value. */
function keyed(key: string, value: string): string[] {
  const paragraphs = value.split(/[\r\n]+/).map((each) => each.trim());
  return paragraphs.filter(Boolean).map((each) => `${key}: ${each}`);
}

function block(key: string, puzzle: string): string[] {
  const lines = puzzle.trimEnd().split("\n");
  return [`${key}:`, ...lines.map((line) => line && `  ${line}`)];
}

function frontLines(book: Book): string[] {
  return [
    "cruxel-book: 1",
    ...keyed("title", book.title),
    ...keyed("subtitle", book.subtitle),
    ...keyed("author", book.author),
    ...keyed("copyright", book.copyright),
    ...keyed("text", book.introduction),
    ...keyed("language", book.language),
    ...keyed("paper", book.paper),
    ...keyed("large-print", book.large_print ? "yes" : ""),
    ...keyed("contents", book.contents ? "" : "no"),
    ...keyed("answers", book.answers ? "" : "none"),
  ];
}

export function bookFileOf(book: Book, { puzzles, examples }: Gathered): BookFile {
  const parts: { lines: string[]; source?: Source }[] = [{ lines: frontLines(book) }];
  for (const [index, section] of book.sections.entries()) {
    const { text, per_page, rules, sources } = section;
    if (sources.length === 0) continue;
    const lines = [
      "",
      ...keyed("section", headingOf(section, index)),
      ...keyed("text", text),
      ...keyed("per-page", per_page),
      ...keyed("rules", rules ? "" : "no"),
    ];
    parts.push({ lines });
    for (const source of sources) {
      const example = examples.get(source);
      if (example) parts.push({ lines: block("example", example), source });
      for (const puzzle of puzzles.get(source) ?? [])
        parts.push({ lines: block("puzzle", puzzle), source });
    }
  }
  return {
    text: parts.flatMap(({ lines }) => lines).join("\n") + "\n",
    sources: parts.flatMap(({ lines, source }) => lines.map(() => source)),
  };
}
