/** usage: node web/test/all.js [AREA...]  Runs the browser tests, from the root of the project. */
import { readdirSync } from "node:fs";
import { closeAll } from "./harness.js";

const named = process.argv.slice(2).map((area) => `${area}.test.js`);
const all = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".test.js"));
try {
  await Promise.all((named.length > 0 ? named : all).map((name) => import(`./${name}`)));
} finally {
  await closeAll();
}
