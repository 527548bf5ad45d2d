/**
 * usage: node web/test/all.js [--basics | --details] [--firefox [--every]] [--site DIR] [--jobs N]
 *                             [AREA...]
 * Runs the browser tests, from the root of the project. The basics are the main flows and the
 * safeguards, and the details are the others. Firefox runs only the main flows, unless it is told
 * to try every test. With --site they run on that folder, and not on `cruxel serve`.
 */
import { readdirSync } from "node:fs";
import { areas, closeAll, runDeclared } from "./harness.js";

const named = areas.map((area) => `${area}.test.js`);
const all = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".test.js"));
try {
  await Promise.all((named.length > 0 ? named : all).map((name) => import(`./${name}`)));
  await runDeclared();
} finally {
  await closeAll();
}
