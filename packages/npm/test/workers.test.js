import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { getEventListeners, once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import * as cruxel from "cruxel";
import { BLANK, PACKAGE, SOLVED, SUDOKU, SUM } from "./support.js";

const { call, check, configure, count, info, rate, solve, solveMany, stream, words } = cruxel;
afterEach(() => configure());

/** An endless call, once it is at work. */
async function startEndless() {
  const controller = new AbortController();
  let ended;
  const progress = await new Promise((onProgress) => {
    ended = count(BLANK, { signal: controller.signal, onProgress }).catch((error) => error);
  });
  return { controller, progress, ended };
}

/** A folder with only these of the package's files. */
function folderWith(...names) {
  const folder = mkdtempSync("files-");
  for (const name of names) cpSync(join(PACKAGE, "browser", name), join(folder, name));
  return folder;
}

test("a long call reports, holds up no other, and can be aborted alone", async () => {
  const [first, second] = await Promise.all([startEndless(), startEndless()]);
  assert(first.progress.solutions > 0);
  assert.equal((await solve(SUDOKU)).solution, SOLVED);
  first.controller.abort("enough");
  assert.equal(await first.ended, "enough");
  assert.equal(await Promise.race([second.ended, sleep(300, "running")]), "running");
  second.controller.abort();
  assert.equal((await second.ended).name, "AbortError");
});

test("an aborted call gives up its worker, whether it runs or waits", async () => {
  configure({ workers: 1 });
  const { controller } = await startEndless();
  const waiting = count(BLANK, { signal: controller.signal }).catch(({ name }) => name);
  const next = solve(SUDOKU);
  controller.abort();
  assert.deepEqual([await waiting, (await next).solution], ["AbortError", SOLVED]);
  await assert.rejects(solve(SUM, { signal: controller.signal }), { name: "AbortError" });
  assert.equal((await count(BLANK, { timeout: 0.01 })).status, "timeout");
});

test("a list that is used again is not indexed again", async () => {
  configure({ workers: 1 });
  // Its bad line draws a warning each time that it is indexed.
  const warnings = [];
  const options = { words: "cat\ndog;900\n", onNotice: (notice) => warnings.push(notice) };
  await words("C?T", options);
  await words("C?T", options);
  assert.equal(warnings.length, 1);
});

test("a worker that does not stop when asked is ended", async () => {
  const started = once(process, "worker");
  configure({ workers: 1 });
  const results = stream("solve", BLANK, { all: true });
  await results.next();
  const [worker] = await started;
  // This is answered once the search has paused, and then it sees no request to stop.
  await solve(SUDOKU);
  await results.return();
  await once(worker, "exit");
});

test("a batch can be aborted", async () => {
  configure({ workers: 1 });
  const controller = new AbortController();
  const control = { signal: controller.signal, onProgress: () => controller.abort() };
  // This grid is too open to be decided.
  const batch = solveMany(Array(9).fill(".".repeat(9)).join("/"), control);
  await assert.rejects(batch, { name: "AbortError" });
  assert.equal((await solve(SUDOKU)).solution, SOLVED);
});

test("many calls share a signal, and one listener on it", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const calls = Array.from({ length: 20 }, () => count(BLANK, { signal }).catch((why) => why));
  await sleep(0);
  assert.equal(getEventListeners(signal, "abort").length, 1);
  controller.abort("enough");
  assert.deepEqual(await Promise.all(calls), Array(20).fill("enough"));
});

test("the first worker starts while timers are faked", async (context) => {
  context.mock.method(globalThis, "setTimeout", () => undefined);
  assert.equal((await solve(SUDOKU)).solution, SOLVED);
});

test("a callback that throws ends its call", async () => {
  const onProgress = () => assert.fail("stop");
  await assert.rejects(count(BLANK, { onProgress }), /stop/);
});

test("a stream waits for its reader, lets other calls by, and stops with its loop", async () => {
  configure({ workers: 1 });
  const seen = new Set();
  for await (const { solution } of stream("solve", BLANK, { all: true })) {
    seen.add(solution);
    // The one worker is free for this only if the endless search has paused.
    if (seen.size === 1) assert.equal((await solve(SUDOKU)).solution, SOLVED);
    if (seen.size === 30_000) break;
  }
  assert.equal((await solve(SUDOKU)).solution, SOLVED);
});

test("lack of memory is an error, and the next call works", async () => {
  configure({ memory: 24 << 20 });
  await assert.rejects(call({ verb: "solve", input: BLANK, all: true }), { code: "no-memory" });
  await assert.rejects(words("C?T", { words: new Uint8Array(30 << 20) }), { code: "no-memory" });
  assert.equal((await solve(SUDOKU)).solution, SOLVED);
});

test("lists that fill a worker's memory do not fail the calls after them", async () => {
  const listOf = (letter) => ({ words: Buffer.alloc(3 << 20, `${letter}\n`), onNotice() {} });
  const big = { verb: "solve", input: BLANK, limit: 5000 };
  configure({ memory: 24 << 20, workers: 1 });
  for (const letter of "abcd") await solve(SUDOKU, listOf(letter));
  await assert.rejects(call(big), { code: "no-memory" });
  assert.equal((await call(big)).results.length, 5000);
});

test("overflowing the stack is an error, and the next call works", async () => {
  const files = folderWith();
  const module = readFileSync(join(PACKAGE, "browser/cruxel.wasm"));
  // The stack pointer is a mutable i32 that starts at 8 MiB. Here it starts at 8 KiB.
  const global = module.indexOf("7f014180808004", 0, "hex");
  module.write("7f014180c08000", global, "hex");
  writeFileSync(join(files, "cruxel.wasm"), module);
  configure({ files });
  await assert.rejects(solve(SUDOKU), { code: "crashed", message: /out of bounds/ });
  assert.equal((await call({ verb: "none" })).code, "bad-usage");
});

test("a sudoku needs only the first file", async () => {
  configure({ files: folderWith("cruxel.wasm") });
  const variant = `title: Mine\n${SUDOKU}\ncage 14: r1c1 r1c2\nthermo: r1c4 r1c3`;
  for (const puzzle of [SUDOKU, variant]) {
    assert.equal((await solve(puzzle)).solution, SOLVED);
    assert.equal((await check(puzzle, SOLVED)).status, "correct");
    assert.equal((await rate(puzzle)).status, "ok");
    assert.equal((await info(puzzle, { constraint_types: true })).status, "ok");
  }
  await assert.rejects(solve(SUM), { code: "io-error", message: /deferred\.wasm/ });
});

test("a file that is missing or damaged is an error, and is tried again", async () => {
  const files = folderWith();
  configure({ files });
  for (const name of ["cruxel.wasm", "deferred.wasm", "english.bin"]) {
    const error = { code: "io-error", message: new RegExp(name) };
    await assert.rejects(words("C?T"), error);
    writeFileSync(join(files, name), "<!doctype html><title>Some other page</title>");
    await assert.rejects(words("C?T"), error);
    cpSync(join(PACKAGE, "browser", name), join(files, name));
  }
  assert((await words("C?T")).length > 0);
});

test("a script ends by itself, and not before its result", async () => {
  const node = async (...flags) =>
    (await promisify(execFile)(process.execPath, flags, { timeout: 60_000 })).stdout;
  const esm = `import { stream } from "cruxel";
    console.log((await stream("solve", "${BLANK}", { all: true }).next()).value.status);`;
  const cjs = `require("cruxel").solve("${SUDOKU}").then(({ status }) => console.log(status));`;
  const outputs = await Promise.all([node("--input-type=module", "-e", esm), node("-e", cjs)]);
  assert.deepEqual(outputs, ["solved\n", "unique\n"]);
});
