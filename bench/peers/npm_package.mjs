// Times cruxel's npm package, which must be installed beside this file. Each line of standard input
// is a call in JSON: {verb, input or file, options, runs}. Prints for each a line of JSON with the
// result, the CPU seconds of all threads in its first run, and the median CPU and wall seconds of the
// runs after that. The option `words` names a file, which each run must index anew unless the call
// says `keep`.
import { readFileSync } from "node:fs";
import * as cruxel from "cruxel";

let blankLines = 0;

async function run({ verb, file, input = readFileSync(file), options = {}, keep }) {
  const padding = Buffer.alloc(keep ? 0 : ++blankLines, "\n");
  const words = options.words && Buffer.concat([readFileSync(options.words), padding]);
  const start = process.cpuUsage();
  const began = performance.now();
  const result = await cruxel[verb](input, { ...options, words });
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, wall: (performance.now() - began) / 1000, result };
}

// The first pass warms the compiler.
const calls = readFileSync(0, "utf8").split("\n").filter(Boolean).map(JSON.parse);
const firsts = [];
for (const call of calls) firsts.push(await run(call));
for (const [index, call] of calls.entries()) {
  const { seconds: first, result } = firsts[index];
  const runs = [];
  while (runs.length < call.runs) runs.push({ ...(await run(call)), result: undefined });
  const median = (name) => runs.map((each) => each[name]).sort((a, b) => a - b)[call.runs >> 1];
  console.log(JSON.stringify({ first, warm: median("seconds"), wall: median("wall"), result }));
}
