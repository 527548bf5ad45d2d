/** What only the static site has: its first download, its cache, its manifest and its refusals. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { eventually, mainFlow, onSite, pagesOf, scenario, server, wanted } from "./harness.js";
import { startHost } from "./host.js";

const MOST_BYTES_BEFORE_SOLVING = 700_000;
const NEXT = "release-000000000000";
const PATTERN = "kind: crossword\n##...\n#....\n.....\n....#\n...##";

const contentsOf = (file) => readFileSync(join(wanted.site, file));
const release = () => readdirSync(wanted.site).find((name) => name.startsWith("release-"));
const cachesOf = (user) => async () => (await user.page.evaluate(() => caches.keys())).sort();

/** A test with a host of its own, and so with its own origin, storage and service workers. */
function hosted(body, roots = ["/"]) {
  return async (user) => {
    const host = { replace: () => undefined };
    const folders = Object.fromEntries(roots.map((root) => [root, wanted.site]));
    Object.assign(host, await startHost(folders, (...request) => host.replace(...request)));
    try {
      await body(user, host);
    } finally {
      host.stop();
    }
  };
}

async function solveSudoku(user) {
  await user.click("Solve");
  await eventually(user.grid, /^[1-9/]{89}$/);
}

async function visitUntilStored(user, url) {
  await user.visit("sudoku", url);
  await user.sees("works offline");
}

/** Runs in the page. Gives the state in which the new service worker ends. */
async function tryUpdating() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  if (installing.state === "installing")
    await new Promise((resolve) => (installing.onstatechange = resolve));
  return installing.state;
}

/** The site under the name of another release, whose view of sudoku has a new word. */
function nextRelease(file) {
  const old = file.replace(NEXT, release());
  if (file.startsWith(release()) || !existsSync(join(wanted.site, old))) return null;
  if (!/^index.html$|^service-worker.js$|main.js$/.test(file)) return contentsOf(old);
  const text = contentsOf(old).toString();
  const next = text
    .replaceAll(release(), NEXT)
    .replaceAll("Add to worksheet", "Add to new worksheet");
  if (file !== "service-worker.js") return next;
  const hashOf = (contents) => createHash("sha256").update(contents).digest("base64");
  return next.replace(
    hashOf(contentsOf(`${release()}/main.js`)),
    hashOf(nextRelease(`${NEXT}/main.js`)),
  );
}

onSite(scenario)(
  "site: under 700 KB come before the first sudoku is solved, and the cache waits for them",
  hosted(async (user, host) => {
    const sent = [];
    let isCaching = false;
    host.replace = (file) => {
      isCaching ||= file === "service-worker.js";
      // From then on nothing more arrives, so all that solving needs must have come before.
      if (isCaching && !file.endsWith("/worker.js")) return null;
      sent.push(file);
    };
    await user.visit("sudoku", `${host.origin}/`);
    await eventually(() => isCaching, true);
    await solveSudoku(user);
    const bytes = sent.reduce((sum, file) => sum + gzipSync(contentsOf(file)).length, 0);
    console.log(`${bytes} bytes, gzipped, in ${sent.length} requests`);
    assert(sent.some((file) => file.endsWith(".wasm")));
    assert(bytes < MOST_BYTES_BEFORE_SOLVING, `${bytes} bytes: ${sent.join(" ")}`);
  }),
);

onSite(mainFlow)(
  "site: after a visit to sudoku alone, crosswords, clues and a real PDF work offline",
  hosted(
    async (user, host) => {
      const url = `${host.origin}/for%20my/class/`;
      await visitUntilStored(user, url);
      host.stop();

      // The page that was loaded before there was a cache is served by it too.
      await user.visit("editor", url);
      await user.open(PATTERN);
      await user.click("Fill the grid");
      await eventually(user.grid, /^[A-Z#/]+$/);

      await user.visit("crossword", `${url}index.html?from=mail`);
      await user.click("New");
      await user.click("Make it");
      await user.page.locator("dialog").waitFor({ state: "detached" });
      await user.visit("sudoku", url);
      await user.open("title: Żółć №1 ★\n1..4\n.4..\n..4.\n4.21");
      await user.click("Print");
      await user.page.getByAltText("Preview of page 1").waitFor();
      const { contents } = await user.download("Download the PDF");
      assert.match(pagesOf(contents)[0], /Żółć №1 ★[^]*4\s+2\s+1/);
      const fonts = execFileSync("pdffonts", ["-"], { input: contents, encoding: "utf8" });
      assert.match(fonts, /LiberationSans.* yes yes yes/);
      assert.doesNotMatch(fonts, / no /);
    },
    ["/for%20my/class/"],
  ),
);

onSite(scenario)(
  "site: a release is taken whole or not at all, and open pages, work and other copies stay",
  hosted(
    async (user, host) => {
      const [outer, inner] = [`${host.origin}/a/`, `${host.origin}/a/b/`];
      await visitUntilStored(user, outer);
      await user.write(1, 1, "5");
      await visitUntilStored(user, inner);
      await user.visit("sudoku", outer);
      const old = await user.secondTab();
      await old.button("Solve").waitFor();

      // The upload is not finished: the host gives its front page for a file, then a part of it.
      let unfinished;
      host.replace = (file, root) => {
        if (root === "/a/") return (file.endsWith("clues.bin") && unfinished) || nextRelease(file);
      };
      const start = contentsOf(`${release()}/engine/clues.bin`).subarray(0, 1000);
      for (unfinished of [nextRelease("index.html"), start])
        assert.equal(await user.page.evaluate(tryUpdating), "redundant");
      unfinished = undefined;
      await user.page.reload();
      await user.button("Add to worksheet").waitFor();

      await user.sees("A new version of cruxel is ready.");
      host.stop();
      await user.click("Reload");
      await user.button("Add to new worksheet").waitFor();
      await eventually(user.grid, /^519/);

      await old.visit("editor", outer);
      await old.open(PATTERN);
      await old.sees("This grid can be filled.");
      await old.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await old.button("Reload").waitFor();
      await old.page.close();

      await user.visit("sudoku", inner);
      await user.button("Add to worksheet").waitFor();
      const kept = [`/a/ ${NEXT}`, "/a/ top", `/a/b/ ${release()}`, "/a/b/ top"];
      await eventually(
        cachesOf(user),
        kept.map((name) => `cruxel ${name}`),
      );
      await user.visit("sudoku", outer);
      await user.button("Add to new worksheet").waitFor();
      await eventually(user.grid, /^519/);
    },
    ["/a/", "/a/b/"],
  ),
);

onSite(scenario)(
  "site: caches that another app has emptied are filled again",
  hosted(async (user, host) => {
    await visitUntilStored(user, `${host.origin}/`);
    await user.page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
    await user.page.reload();
    await eventually(
      () => user.page.evaluate(async () => !!(await caches.match("index.html"))),
      true,
    );
    host.stop();
    await user.page.reload();
    await solveSudoku(user);
  }),
);

onSite(scenario)(
  "site: a download that fails offers Retry",
  hosted(async (user, host) => {
    let lacking = /start\.js$/;
    host.replace = (file) => {
      if (file !== "service-worker.js" && !lacking?.test(file)) return undefined;
      // Some hosts give their front page for what they lack.
      return file.endsWith(".ttf") ? contentsOf("index.html") : null;
    };
    const retry = async (next) => {
      await user.sees("could not be downloaded");
      lacking = next;
      await user.click("Retry");
    };
    await user.visit("sudoku", `${host.origin}/`);
    await user.sees("If it does not appear, reload");
    lacking = /\.wasm$/;
    await user.page.reload();
    await retry(/english/);
    assert.equal(await user.count("#loading"), 0);
    await solveSudoku(user);
    await user.visit("editor", `${host.origin}/`);
    await retry(/\/print-/);
    await user.sees("This grid can be filled.");
    await user.click("Print");
    await retry(/Sans-Bold\.ttf$/);
    await user.page.getByAltText("Preview of page 1").waitFor();
    await user.click("Download the PDF");
    await user.sees("The font Liberation");
    await retry(/\/pdf-/);
    await user.sees("A part of cruxel");
    lacking = undefined;
    await user.download("Retry");
  }),
);

onSite(scenario)("site: a worksheet and a book name what their PDF cannot show", async (user) => {
  await user.visit("worksheet");
  await user.click(/Tiny sudoku/);
  await user.sees("1 puzzle on");
  const printUnicorn = async () => {
    await user.field("Title").fill("A 🦄");
    await user.download("Download the PDF");
    await user.sees("fonts has 🦄");
  };
  await printUnicorn();
  await user.visit("book");
  await user.click("Add puzzles");
  await user.page.locator("dialog").getByRole("checkbox").check();
  await user.click("Add 1 puzzle");
  await printUnicorn();
});

onSite(scenario)(
  "site: a long count is cancelled, and the next search is answered",
  async (user) => {
    await user.visit("setter");
    await user.open(
      `kind: sudoku\n${".........\n".repeat(9)}thermo: r1c1 r2c2 r3c3\nrule: antiking`,
    );
    await user.field("Study").check();
    await user.click("Count all");
    await user.button("Cancel").waitFor();
    assert(await user.isSearching());
    await user.click("Cancel");
    await eventually(user.isSearching, false);
    await user.visit("sudoku");
    await solveSudoku(user);
  },
);

onSite(scenario)(
  "site: a search has longer if it was asked for, and none has for ever",
  async (user) => {
    const limits = new Set();
    user.page.on("request", (request) => {
      const [, verb] = request.url().split("/v1/");
      if (verb) limits.add(`${verb} ${request.headers().timeout}`);
    });
    user.watchRequests();
    await user.visit("sudoku");
    await user.write(1, 1, "5");
    await eventually(() => limits.has("check 10"), true);
    await solveSudoku(user);
    assert(limits.has("solve 60") && limits.has("solve 2"), [...limits].join());
    for (const limit of limits) assert.match(limit, / \d+$/);
  },
);

onSite(scenario)("site: it can be installed, and has its icons and licences", async (user) => {
  await user.visit("sudoku");
  const session = await user.page.context().newCDPSession(user.page);
  const { errors, manifest, url } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.scope, server.url);
  assert.equal(manifest.startUrl, `${server.url}index.html`);
  const { display, icons } = await (await fetch(url)).json();
  assert.equal(display, "standalone");
  const apple = await user.page.locator("[rel=apple-touch-icon]").getAttribute("href");
  const pictures = icons.filter(({ type }) => type === "image/png");
  assert.deepEqual([...new Set(pictures.map(({ sizes }) => sizes))], ["192x192", "512x512"]);
  for (const { src, sizes } of [...pictures, { src: apple, sizes: "180x180" }])
    assert.equal([16, 20].map((at) => contentsOf(src).readUInt32BE(at)).join("x"), sizes);

  const link = await user.page.getByRole("link", { name: "Licences" }).getAttribute("href");
  const licences = contentsOf(link).toString();
  for (const name of ["Jansson", "WordNet", "react-dom", "pdfkit", "Liberation", "Apache License"])
    assert(licences.includes(name), name);
});

onSite(scenario)("site: it says why it cannot start, from a file or without SIMD", async (user) => {
  const alert = () => user.page.getByRole("alert").textContent();
  await user.page.goto(pathToFileURL(resolve(wanted.site, "index.html")).href);
  assert.match(await alert(), /from a file/);

  // As an older browser does, it refuses any module that has the prefix of a SIMD instruction.
  await user.page.addInitScript(() => (WebAssembly.validate = (bytes) => !bytes.includes(0xfd)));
  await user.visit("sudoku");
  assert.match(await alert(), /lacks the SIMD instructions/);
  await user.page.addInitScript(() => delete window.WebAssembly);
  await user.page.reload();
  assert.match(await alert(), /has no WebAssembly/);
});
