// The folder browser/ as it is, under some path of a server that sends no special headers.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { basename, delimiter, join } from "node:path";
import { test } from "node:test";
import { BLANK, CHECKOUT, PACKAGE, SOLVED, SUDOKU } from "./support.js";

const { chromium } = createRequire(join(CHECKOUT, "web/package.json"))("playwright-core");

function findChromium() {
  const places = process.env.PATH.split(delimiter).map((folder) =>
    join(folder, "chromium-headless-shell"),
  );
  return process.env.CHROMIUM ?? places.find(existsSync);
}

async function inPage({ BLANK, SUDOKU }) {
  const { clues, configure, count, solve, stream } = await import("./lib/cruxel.js");
  configure({ workers: 1 });
  const seen = { isolated: crossOriginIsolated, solution: (await solve(SUDOKU)).solution };
  seen.offline = await clues("oboe").catch(({ code }) => code);
  seen.clue = (await clues("oboe"))[0].word;

  const controller = new AbortController();
  const control = { signal: controller.signal, onProgress: () => controller.abort() };
  seen.aborted = await count(BLANK, control).catch(({ name }) => name);
  seen.again = (await clues("oboe"))[0].word;

  const solutions = new Set();
  for await (const { solution } of stream("solve", BLANK, { all: true })) {
    // The one worker is free for this only if the endless search has paused.
    if (solutions.add(solution).size === 1) await solve(SUDOKU);
    if (solutions.size === 20_000) break;
  }
  return seen;
}

test("works in a browser, and fetches each file once", { timeout: 120_000 }, async (t) => {
  const fetched = [];
  const server = createServer(({ url }, response) => {
    const name = basename(url);
    if (!url.startsWith("/some/path/lib/")) return response.end("<!doctype html><title>A</title>");
    const isOffline = name === "clues.bin" && !fetched.includes(name);
    fetched.push(name);
    const type = name.endsWith(".js") ? "text/javascript" : "text/plain";
    response.writeHead(isOffline ? 503 : 200, {
      "Content-Type": type,
      "Cache-Control": "no-store",
    });
    response.end(readFileSync(join(PACKAGE, "browser", name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu"],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/some/path/`);

  assert.deepEqual(await page.evaluate(inPage, { BLANK, SUDOKU }), {
    isolated: false,
    solution: SOLVED,
    offline: "io-error",
    clue: "OBOE",
    aborted: "AbortError",
    again: "OBOE",
  });
  const binaries = fetched.filter((name) => !name.endsWith(".js"));
  assert.deepEqual(binaries, ["cruxel.wasm", "deferred.wasm", "clues.bin", "clues.bin"]);
});
