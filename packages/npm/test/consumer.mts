// What a user would write. It is only type-checked.
import { check, CruxelError, generate, type Result, solve, solveMany, stream, words } from "cruxel";

const solution: string | undefined = (await solve("A + B = C", { base: 8 })).solution;
const some: Result[] = await solve("A + B = C", { limit: 2, signal: AbortSignal.timeout(9) });
const made = await generate("sudoku", { level: "hard", seed: 2n ** 60n });
const texts: string[] = (await generate("kakuro", { n: 3 })).map(({ puzzle }) => puzzle.text);
const list = ["cat", "cot"] as const;
await words("C?T", { words: list, min_score: 20, onProgress: ({ seconds }) => seconds.toFixed() });
await check(made, made.solution).catch((error) => error instanceof CruxelError && error.line);
for await (const result of stream("solve", [made, "A + B = C"], { all: true })) some.push(result);
console.log(solution, (await solveMany(texts))[0]?.status);

// @ts-expect-error: there is no such option
await solve("A + B = C", { bass: 8 });
// @ts-expect-error: there is no such level
await generate("sudoku", { level: "tough" });
// @ts-expect-error: this gives a list
console.log((await solve("A + B = C", { all: true })).solution);
