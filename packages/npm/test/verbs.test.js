import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as cruxel from "cruxel";
import { BLANK, CHECKOUT, example, gather, SOLVED, SUDOKU, SUM } from "./support.js";

const { call, check, clues, convert, count, CruxelError, explain, generate, info } = cruxel;
const { merge, print, rate, solve, solveMany, split, stream, suggest, words } = cruxel;
const quiet = { onNotice() {} };

test("keeps the exports of earlier releases, for import and require alike", () => {
  const record = readFileSync(join(CHECKOUT, "tests/release/npm.txt"), "utf8");
  const required = createRequire(import.meta.url)("cruxel");
  for (const name of record.trim().split("\n"))
    assert(name in cruxel && cruxel[name] === required[name], name);
  assert.equal(cruxel.version, createRequire(import.meta.url)("cruxel/package.json").version);
});

for (const kind of "sudoku alphametic crossword fillin kakuro codeword wordsearch".split(" "))
  test(`solves, checks, describes and prints the kind ${kind}`, async () => {
    const puzzle = example(kind === "crossword" ? "mini" : kind);
    const result = await solve(puzzle);
    assert.equal(result.kind, kind);
    assert.match(result.status, /^(unique|solved)$/);
    assert.equal((await check(puzzle, result)).status, "correct");
    assert.equal((await info(result)).kind, kind);
    assert.match((await print(puzzle))[0].svg, /<svg/);
  });

test("generates each kind, with a solution that checks", async () => {
  const small = {
    sudoku: { size: 6 },
    alphametic: {},
    crossword: { size: 4 },
    kakuro: { size: 5 },
  };
  const list = { words: ["melon", "lemon", "olive", "mango", "pear"] };
  const kinds = { ...small, codeword: { size: 7 }, fillin: list, wordsearch: list };
  for (const [kind, options] of Object.entries(kinds)) {
    const made = await generate(kind, { ...options, ...quiet, seed: 1 });
    assert.equal((await check(made.puzzle, made.solution, quiet)).status, "correct", kind);
  }
});

test("counts, explains, rates and suggests", async () => {
  assert.equal((await count("TWO + TWO = FOUR", { threads: 8 })).count, "7");
  assert.equal((await check(SUDOKU, SOLVED.replace("68", "86"))).status, "wrong");
  assert.equal((await check(SUDOKU, Buffer.from("\ufeff" + SOLVED, "utf16le"))).status, "correct");
  assert((await explain(SUDOKU)).steps.length > 10);
  assert((await rate(SUDOKU)).rating > 1);
  assert.equal((await suggest(SUDOKU)).cells[0].value, SOLVED[0]);
  const slots = await suggest("A../.../...", { slot: "1A", limit: 2 });
  assert.deepEqual(
    slots.map(({ word }) => word[0]),
    ["A", "A"],
  );
  assert.equal((await solve("A + A = A")).status, "none");
});

test("has the built-in words and clues", async () => {
  assert((await words("C?T")).some(({ word }) => word === "CAT"));
  assert.deepEqual(await words("QQQQ?"), []);
  assert((await clues("oboe")).length > 0);
  await assert.rejects(words("C?T", { language: "de" }), { option: "words", message: /built in/ });
});

test("gives a list only where several are asked for, and drops no result", async () => {
  assert.equal((await solve("TWO + TWO = FOUR", { all: true })).length, 7);
  assert.equal((await solve(SUM, { limit: 1 })).length, 1);
  assert.equal((await generate("sudoku", { size: 4, n: 3 })).length, 3);
  await assert.rejects(solve(`${SUDOKU}\n${SUDOKU}`), { code: "bad-usage", message: /stream/ });
  await assert.rejects(generate("sudoku", { size: 4, level: "extreme" }), { code: "incomplete" });
});

test("splits a search and merges the results", async () => {
  const parts = await split("A + B = C", { parts: 3 });
  const counts = await Promise.all(parts.map((part) => count(part)));
  assert.equal((await merge(counts)).count, "32");
  const lists = await Promise.all(parts.map((part) => solve(part, { all: true })));
  assert.equal((await merge(lists.flat())).filter(({ solution }) => solution).length, 32);
});

test("converts to text and to bytes, and reads the bytes in any form", async () => {
  const puzzle = example("mini").replace("A little one", "5 € — “cheap”");
  assert.equal(JSON.parse(await convert(puzzle, { to: "ipuz" })).title, "5 € — “cheap”");
  const file = await convert(puzzle, { to: "puz" });
  assert(file.includes(0x80), "the euro sign is in Windows-1252");
  for (const bytes of [file, Buffer.from(file), file.buffer, new Blob([file])])
    assert.equal((await info(bytes)).title, "5 € — “cheap”");
  const results = await gather(stream("info", [file, SUM, await solve(SUDOKU)]));
  assert.deepEqual(
    results.map(({ kind }) => kind),
    ["crossword", "alphametic", "sudoku"],
  );
});

test("takes a word list in any form", async () => {
  const text = "cat;60\ncot;70\n";
  const forms = [
    text,
    Buffer.from(text),
    new Blob([text]),
    ["cot", "cat"],
    new Set(["cot", "cat"]),
  ];
  for (const list of [
    ...forms,
    new Map([
      ["cat", 60],
      ["cot", 70],
    ]),
  ])
    assert.deepEqual(
      (await words("C?T", { words: list })).map(({ word }) => word),
      ["COT", "CAT"],
    );
  const both = await words("C?T", { words: ["builtin", "cxt;100"], limit: 2 });
  assert.deepEqual([both[0].word, both.length], ["CXT", 2]);
  await assert.rejects(words("C?T", { words: "mine.txt" }), { option: "words" });
});

test("sees a change to the bytes of a list that it has kept", async () => {
  const list = Buffer.from("cat\n");
  assert.equal((await words("C?T", { words: list }))[0].word, "CAT");
  list.write("cut");
  assert.equal((await words("C?T", { words: list }))[0].word, "CUT");
});

test("tells apart lists that differ in one byte, wherever it is", async () => {
  const list = "AAA\nAAB\nABA\nBA";
  for (const { index } of list.matchAll(/\w/g)) {
    const changed = `${list.slice(0, index)}Z${list.slice(index + 1)}`;
    assert.equal((await words("*Z*", { words: Buffer.from(list), ...quiet })).length, 0);
    assert.equal((await words("*Z*", { words: Buffer.from(changed), ...quiet })).length, 1);
  }
});

test("leaves the caller's bytes with the caller", async () => {
  const input = new TextEncoder().encode(SUDOKU);
  assert.equal((await call({ verb: "solve", input })).results[0].solution, SOLVED);
  assert.equal((await solve(input)).solution, SOLVED);
  assert.equal((await solveMany(input))[0].solution, SOLVED);
  assert.equal(input.length, SUDOKU.length);
});

test("keeps every digit of a seed, and picks a new one each time", async () => {
  const seed = 2n ** 62n + 1n;
  const made = await generate("sudoku", { seed });
  assert.equal(made.seed, String(seed));
  assert.deepEqual(await generate("sudoku", { seed: made.seed }), made);
  await assert.rejects(generate("sudoku", { seed: 2 ** 62 }), { option: "seed" });
  const [one, other] = await Promise.all([generate("sudoku"), generate("sudoku")]);
  assert.notEqual(one.seed, other.seed);
});

test("rejects bad input with its place, and then goes on", async () => {
  const error = await solve("title: A sum\nSEND + = MONEY").catch((error) => error);
  assert(error instanceof CruxelError);
  assert.deepEqual([error.code, error.line, error.column], ["bad-input", 2, 8]);
  await assert.rejects(solve(SUM, { base: 99 }), { code: "bad-option", option: "base" });
  await assert.rejects(solve(SUM, { colour: 1 }), { code: "bad-option", option: "colour" });
  await assert.rejects(solve(SUM, { timeout: NaN }), { option: "timeout" });
  for (const input of [undefined, 7, {}, "", "A+\0B=C", "A+\ud800=C", "puzzle.txt"])
    await assert.rejects(solve(input), CruxelError);
  assert.equal((await solve(SUM)).solution, "9567+1085=10652");
});

test("passes on warnings", async () => {
  const codes = [];
  await solve(SUDOKU, { base: 12, onNotice: ({ code }) => codes.push(code) });
  assert.deepEqual(codes, ["unused-option"]);
  const warning = new Promise((resolve) => process.once("warning", resolve));
  await solve(SUDOKU, { base: 12 });
  assert.equal((await warning).code, "unused-option");
});

test("answers a raw request, with an error as a reply", async () => {
  assert.equal((await call({ verb: "solve", input: SUM })).results[0].letters.M, 1);
  assert.equal((await call({ verb: "solve", input: "A + = B" })).column, 5);
  const request = { verb: "words", pattern: "C?T", words: { input_base64: btoa("cat") } };
  assert.equal((await call(request)).results.length, 1);
});

test("solves a batch, with one result for each puzzle", async () => {
  const broken = "55" + SUDOKU.slice(2);
  const statuses = async (puzzles) => (await solveMany(puzzles)).map(({ status }) => status);
  assert.deepEqual(await statuses(`${SUDOKU}\n${broken}\n123\n`), ["unique", "none", "invalid"]);
  assert.deepEqual(await statuses([SUM, "", SUDOKU]), ["unique", "invalid", "unique"]);
  assert.deepEqual(await statuses([]), []);
  const renamed = await solveMany([SUDOKU, `x${SUDOKU.slice(1)}`], { symbols: "987654321" });
  assert.deepEqual([renamed[0].status, renamed[1].status], ["unique", "invalid"]);
  const many = await solveMany(Array(60_000).fill(SUDOKU));
  assert.deepEqual([many.length, many.at(-1)], [60_000, { status: "unique", solution: SOLVED }]);
  await assert.rejects(solveMany("../..", { words: 7 }), { option: "words" });
  await assert.rejects(solveMany(SUDOKU, { base: 99 }), { option: "base" });
});

test("says what to write in place of a wrong guess", async () => {
  const guesses = [
    [() => solve(SUM, { minScore: 5 }), /'min_score'/],
    [() => solve(SUM, { on_progress() {} }), /'onProgress'/],
    [() => solve(SUM, { onProgress: true }), /a function/],
    [() => solve(SUM, { signal: new AbortController() }), /controller\.signal/],
    [() => solve(["A..", "...", "..."], { limit: 1 }), /one string/],
    [() => check(SUDOKU, SOLVED.match(/.{9}/g)), /one string/],
    [() => words("A\0B"), /a pattern/],
    [() => convert(SUDOKU, "ipuz"), /to: "ipuz"/],
    [() => call('{"verb": "solve"}'), /an object/],
    [() => gather(solve(BLANK, { all: true })), /stream\("solve"/],
    [() => words("*", { words: [["cat", 60]] }), /a Map/],
    [() => words("*", { words: { cat: 60 } }), /a Map/],
    [() => words("*", { words: "/usr/share/dict/words" }), /never a file's name/],
    [() => solveMany(SUDOKU, { format: "json" }), /does not take 'format'/],
  ];
  for (const [guess, message] of guesses)
    await assert.rejects(guess, { name: "CruxelError", message });
});

test("does not take rows joined by slashes for a file's name", async () => {
  for (const grid of [".../A../..B", "..../ca../..../a.ts"])
    assert.equal((await info(grid)).kind, "crossword");
  await assert.rejects(info("../puzzles/monday.ss"), /never a file's name/);
});

test("streams a result for each input of an array, with its own lines", async () => {
  const inputs = [SUDOKU, "", Buffer.from("title: Bad\nA + = B"), SUM];
  const results = await gather(stream("solve", inputs, quiet));
  assert.deepEqual(
    results.map(({ index, status }) => `${index} ${status}`),
    ["1 unique", "2 invalid", "3 invalid", "4 unique"],
  );
  assert.deepEqual([results[2].line, results[2].column], [2, 5]);
  assert.deepEqual(await gather(stream("solve", [])), []);
  const checks = await gather(stream("check", ["A+A=B", "A+A=B"], { attempt: "1+1=2\n2+2=5" }));
  assert.deepEqual([checks[0].status, checks[1].status], ["correct", "wrong"]);
  await assert.rejects(gather(stream("solve", "A + = B")), { code: "bad-input", column: 5 });
});

test("an endless stream gives its warnings as they come", async () => {
  const codes = [];
  const options = { all: true, base: 12, onNotice: ({ code }) => codes.push(code) };
  const results = stream("solve", BLANK, options);
  await results.next();
  await results.return();
  assert.deepEqual(codes, ["unused-option"]);
});

test("reads an attempt from a file that is not text", async () => {
  const attempt = await convert(await solve(example("mini")), { to: "puz" });
  assert.equal((await check(example("mini"), attempt)).status, "correct");
});

test("reads an attempt's bytes as the command does", async () => {
  const puzzle = "kind: fillin\n...\n\nÉTÉ";
  const expected = await explain(puzzle, { attempt: "ÉÑ." });
  assert.equal(expected.status, "wrong");
  for (const attempt of [Buffer.from("ÉÑ.", "latin1"), Buffer.from("\ufeffÉÑ.", "utf16le")]) {
    assert.deepEqual(await explain(puzzle, { attempt }), expected);
    assert.deepEqual(await check(puzzle, attempt), await check(puzzle, "ÉÑ."));
  }
});

test("takes bytes and maps from another realm", async () => {
  const bytes = runInNewContext("Uint8Array.from(sum).buffer", { sum: Buffer.from(SUM) });
  assert.equal((await solve(bytes)).status, "unique");
  const scores = runInNewContext("new Map([['cat', 4]])");
  assert.equal((await words("C?T", { words: scores }))[0].score, 4);
});
