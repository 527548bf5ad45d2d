// Times Interactive Sudoku Solver, warm, on one puzzle a line of standard input, in its notation.
// Prints the seconds that each took, from parsing to the answer, and the answer.
// usage: node iss.mjs SOURCE_FOLDER solve|layout|count|candidates
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, job] = process.argv.slice(2);
const load = (file) =>
  import(pathToFileURL(`${folder}/${file}`) + (globalThis.self?.VERSION_PARAM ?? ""));
(await load("tests/helpers/test_env.js")).ensureGlobalEnvironment();
const { SudokuParser } = await load("js/sudoku_parser.js");
const { SudokuBuilder } = await load("js/solver/sudoku_builder.js");

const jobs = {
  solve: (solver) => solver.countSolutions(2),
  layout: (solver) => Number(Boolean(solver.validateLayout())),
  count: (solver) => solver.countSolutions(),
  candidates: (solver) => solver.solveAllPossibilities(1).filter(Boolean).length,
};

function run(puzzle) {
  const start = performance.now();
  const rules = SudokuBuilder.resolveConstraint(SudokuParser.parseText(puzzle));
  const answer = jobs[job](SudokuBuilder.build(rules));
  return { seconds: (performance.now() - start) / 1000, answer };
}

// The first pass warms the compiler. A puzzle's time is then the median of as many runs as suit it.
const puzzles = readFileSync(0, "utf8").split("\n").filter(Boolean);
puzzles.map(run).forEach(({ seconds, answer }, index) => {
  const runs = seconds < 0.01 ? 15 : seconds < 0.3 ? 3 : 1;
  const times = Array.from({ length: runs }, () => run(puzzles[index]).seconds);
  console.log(times.sort((a, b) => a - b)[runs >> 1], answer);
});
