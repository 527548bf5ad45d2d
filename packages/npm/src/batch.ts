// Many puzzles at once. Writing and reading a whole result takes longer than solving a sudoku.
import { badOption, CruxelError } from "./error.js";
import { type Input, prepareJob } from "./request.js";
import { finish } from "./run.js";
import type { Status } from "./schema.js";
import { type Options, solve } from "./verbs.js";

export interface BatchResult {
  status: Status;
  solution?: string;
  /** Why there is no solution, or why the puzzle could not be read. */
  reason?: string;
}

export type BatchOptions = Omit<Options<"solve">, "all" | "limit" | "alternatives">;

const PLAIN_SUDOKU = /^[\d.]{81}$/;
const SOLVED: Status[] = ["unique", "multiple", "solved"];
const FAULTS_OF_A_PUZZLE = ["bad-input", "unknown-kind", "over-limit", "later-version"];
/** A puzzle's fault may name one of these as its way out. With any other it is a word list's. */
const WAYS_OUT = [undefined, "kind", "block", "symbols", "base", "language", "keep_letters"];

function isFaultOfPuzzle({ code, option }: CruxelError): boolean {
  return FAULTS_OF_A_PUZZLE.includes(code) && WAYS_OUT.includes(option);
}

/** Each line is a status, a tab, and a solution or a reason. */
function readLines(text: string, results: BatchResult[]): void {
  for (let start = 0, end; (end = text.indexOf("\n", start)) >= 0; start = end + 1) {
    const tab = text.indexOf("\t", start);
    const status = SOLVED.find((name) => text.startsWith(name, start));
    const field = text.slice(tab + 1, end);
    if (status)
      results.push({ status, solution: field.includes("\t") ? field.replace(/\t.*/, "") : field });
    else results.push({ status: text.slice(start, tab) as Status, reason: field });
  }
}

async function solveText(input: Input, options?: BatchOptions): Promise<BatchResult[]> {
  const { request, inputs, control } = await prepareJob("solve", input, options);
  // Bytes move to the worker, where a string would be copied twice on the way.
  const bytes = inputs.map((one) =>
    typeof one === "string" ? new TextEncoder().encode(one) : one,
  );
  const results: BatchResult[] = [];
  const order = { mode: "batch", request, inputs: bytes } as const;
  await finish(order, control, (text) => readLines(text, results));
  return results;
}

async function solveOne(input: Input, options?: BatchOptions): Promise<BatchResult> {
  try {
    const { status, solution, reason = "" } = await solve(input, options);
    return solution === undefined ? { status, reason } : { status, solution };
  } catch (error) {
    if (error instanceof CruxelError && isFaultOfPuzzle(error))
      return { status: "invalid", reason: error.message };
    throw error;
  }
}

/**
 * A status and a solution for each puzzle of a text, a file or an array, in order. One that cannot
 * be read has the status "invalid".
 */
export async function solveMany(
  puzzles: Input | readonly Input[],
  options?: BatchOptions,
): Promise<BatchResult[]> {
  for (const name of ["all", "limit", "alternatives"])
    if ((options as Record<string, unknown> | undefined)?.[name])
      throw badOption(name, `solveMany gives one result a puzzle; stream takes '${name}'`);
  if (!Array.isArray(puzzles)) return solveText(puzzles as Input, options);
  // Only these are sure to be read as one puzzle each once they are joined.
  const arePlain = puzzles.every((one) => typeof one === "string" && PLAIN_SUDOKU.test(one));
  if (arePlain && puzzles.length > 0 && (options?.kind ?? "sudoku") === "sudoku")
    return solveText(puzzles.join("\n"), options);
  const results: BatchResult[] = [];
  for (const puzzle of puzzles as Input[]) results.push(await solveOne(puzzle, options));
  return results;
}
