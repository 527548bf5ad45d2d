import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const CHECKOUT = process.env.CRUXEL_CHECKOUT;
export const PACKAGE = dirname(createRequire(import.meta.url).resolve("cruxel/package.json"));

export const SUM = "SEND + MORE = MONEY";
export const SUDOKU =
  "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8..";
export const SOLVED =
  "685412973942736158317985642594321786176598234238647519759864321823159467461273895";
/** Counting or listing its solutions never ends. */
export const BLANK = ".".repeat(81);

export function example(name) {
  return readFileSync(join(CHECKOUT, "examples", `${name}.txt`), "utf8");
}

export async function gather(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}
