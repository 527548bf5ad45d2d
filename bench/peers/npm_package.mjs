// Times cruxel's npm package, which must be installed beside this file. Each line of standard input
// is a call in JSON: {verb, input, options, runs}. Prints for each a line of JSON with the result
// and the CPU seconds of all threads: those of its first run, and the median of the runs after that.
// The option `words` names a file, which each run must index anew unless the call says `keep`.
import { readFileSync } from "node:fs";
import * as cruxel from "cruxel";

let blankLines = 0;

async function run({ verb, input, options = {}, keep }) {
  const padding = Buffer.alloc(keep ? 0 : ++blankLines, "\n");
  const words = options.words && Buffer.concat([readFileSync(options.words), padding]);
  const start = process.cpuUsage();
  const result = await cruxel[verb](input, { ...options, words });
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, result };
}

// The first pass warms the compiler.
const calls = readFileSync(0, "utf8").split("\n").filter(Boolean).map(JSON.parse);
const firsts = [];
for (const call of calls) firsts.push(await run(call));
for (const [index, call] of calls.entries()) {
  const { seconds: first, result } = firsts[index];
  const times = [];
  while (times.length < call.runs) times.push((await run(call)).seconds);
  const warm = times.sort((a, b) => a - b)[call.runs >> 1];
  console.log(JSON.stringify({ first, warm, result }));
}
