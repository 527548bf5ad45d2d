/**
 * Has the engine make the puzzles of a book's recipes. Each is a request of its own, and is kept,
 * so that a long book stays within the server's time for a request and a preview makes none again.
 */
import { Problem, problemOf } from "../api/problem";
import { catalogueOf, makePuzzle } from "../kinds/registry";
import { isRecipe, type Book, type Recipe, type Source } from "./savedBook";

/** In a row, before a recipe counts as used up. */
const MOST_REPEATS = 40;

export interface Gathered {
  puzzles: Map<Source, string[]>;
  /** Of each section's first recipe, one more for the opening. */
  examples: Map<Source, string>;
}

/** A problem that lies in one source of puzzles. */
export class SourceProblem extends Problem {
  constructor(
    readonly source: Source,
    problem: Problem,
  ) {
    super(problem.message, problem);
  }
}

const made = new Map<string, string>();

/** A recipe's puzzle of that number, from 0. */
export async function puzzleOf(
  { kind, wishes, seed }: Recipe,
  number: number,
  language: string,
  signal: AbortSignal,
): Promise<string> {
  const key = JSON.stringify([kind, wishes, seed + number, language]);
  const options = {
    ...catalogueOf(kind).optionsFor(wishes),
    seed: seed + number,
    // The dictionary's clues are only in English.
    ...(language && { language, clues: undefined }),
  };
  const text = made.get(key) ?? (await makePuzzle(kind, options, signal)).text;
  made.set(key, text);
  return text;
}

/** A recipe's puzzles from number 1 on, without those that the book already has. */
async function* newPuzzles(
  recipe: Recipe,
  language: string,
  seen: Set<string>,
  signal: AbortSignal,
): AsyncGenerator<string> {
  for (let number = 1, found = 0, repeats = 0; found < recipe.count; number++) {
    const text = await puzzleOf(recipe, number, language, signal);
    repeats = seen.has(text) ? repeats + 1 : 0;
    if (repeats > MOST_REPEATS)
      throw new Problem(`only ${found} different puzzles were found; ask for fewer`);
    if (repeats > 0) continue;
    seen.add(text);
    found++;
    yield text;
  }
}

export async function gather(
  { sections, language }: Pick<Book, "sections" | "language">,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Gathered> {
  const gathered: Gathered = { puzzles: new Map(), examples: new Map() };
  const ready = sections.flatMap(({ sources }) => sources.filter((each) => "text" in each));
  for (const source of ready) gathered.puzzles.set(source, [source.text]);
  const seen = new Set(ready.map(({ text }) => text));
  let done = ready.length;

  async function take(recipe: Recipe, withExample: boolean) {
    const example = withExample && (await puzzleOf(recipe, 0, language, signal));
    if (example && !seen.has(example)) {
      seen.add(example);
      gathered.examples.set(recipe, example);
    }
    const texts: string[] = [];
    for await (const text of newPuzzles(recipe, language, seen, signal)) {
      texts.push(text);
      onProgress(++done);
    }
    gathered.puzzles.set(recipe, texts);
  }

  for (const { sources, rules } of sections)
    for (const [index, recipe] of sources.filter(isRecipe).entries())
      await take(recipe, rules && index === 0).catch((error: unknown) => {
        throw new SourceProblem(recipe, problemOf(error));
      });
  return gathered;
}
