/**
 * Has the engine make those puzzles of a book's recipes that it lacks. Each is a request of its own,
 * so that a long book stays within the time for a request.
 */
import { Problem, problemOf } from "../api/problem";
import { catalogueOf, makePuzzle } from "../kinds/registry";
import { isRecipe, keyOf, type Book, type Recipe, type Source } from "./savedBook";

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

/** A recipe's puzzle of that number, from 0. */
export async function makeNumbered(
  { kind, wishes, seed }: Recipe,
  number: number,
  language: string,
  signal: AbortSignal,
): Promise<string> {
  const options = {
    ...catalogueOf(kind).optionsFor(wishes),
    seed: seed + number,
    // The dictionary's clues are only in English.
    ...(language && { language, clues: undefined }),
  };
  return (await makePuzzle(kind, options, signal)).text;
}

/** A recipe's puzzles from number 1 on, without those that the book already has. */
async function* newPuzzles(
  count: number,
  puzzleOf: (number: number) => Promise<string>,
  seen: Set<string>,
): AsyncGenerator<string> {
  for (let number = 1, found = 0, repeats = 0; found < count; number++) {
    const text = await puzzleOf(number);
    repeats = seen.has(text) ? repeats + 1 : 0;
    if (repeats > MOST_REPEATS)
      throw new Problem(`only ${found} different puzzles were found; ask for fewer`);
    if (repeats > 0) continue;
    seen.add(text);
    found++;
    yield text;
  }
}

/** It adds to `made` as it goes. */
export async function gather(
  { sections, language, made }: Book,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Gathered> {
  const gathered: Gathered = { puzzles: new Map(), examples: new Map() };
  const ready = sections.flatMap(({ sources }) => sources.filter((each) => "text" in each));
  for (const source of ready) gathered.puzzles.set(source, [source.text]);
  const seen = new Set(ready.map(({ text }) => text));
  let done = ready.length;

  async function take(recipe: Recipe, withExample: boolean) {
    const puzzleOf = async (number: number) =>
      (made[keyOf(recipe, number, language)] ??= await makeNumbered(
        recipe,
        number,
        language,
        signal,
      ));
    const example = withExample && (await puzzleOf(0));
    if (example && !seen.has(example)) {
      seen.add(example);
      gathered.examples.set(recipe, example);
    }
    const texts: string[] = [];
    for await (const text of newPuzzles(recipe.count, puzzleOf, seen)) {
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
