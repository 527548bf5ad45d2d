/**
 * One browser and one server for all the tests, and a fresh tab for each. The server is cruxel's, or
 * a static one with the site.
 */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { freshFirefoxPage, launchFirefox, takeDownload } from "./firefox.js";
import { hostForTests } from "./host.js";

export const CRUXEL = process.env.CRUXEL ?? "build/cruxel";
const PATIENCE_MS = 20_000;

export const { values: wanted, positionals: areas } = parseArgs({
  allowPositionals: true,
  options: {
    basics: { type: "boolean" },
    details: { type: "boolean" },
    firefox: { type: "boolean" },
    every: { type: "boolean" },
    site: { type: "string" },
    jobs: { type: "string" },
  },
});
const inFirefox = wanted.firefox;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** Runs the command, and gives what it writes. */
export function cruxel(args, input) {
  return execFileSync(CRUXEL, args, { input, encoding: "utf8", stdio: "pipe" });
}

/** The text of each page of a PDF. */
export function pagesOf(pdf, order = "-layout") {
  return execFileSync("pdftotext", [order, "-", "-"], { input: pdf, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

export async function startServer(...options) {
  const child = spawn(CRUXEL, ["serve", "--quiet", "--port", "0", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => child.kill();
  process.once("exit", kill);
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = async () => {
    process.off("exit", kill);
    if (child.exitCode === null && kill()) await once(child, "exit");
  };
  return { url: line.split(" ").at(-1), stop };
}

/** The program that an environment variable names, or else the usual one on the path. */
function find(variable, program) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  const found = process.env[variable] ?? places.find(existsSync);
  assert(found, `install ${program}, or name a browser in ${variable}`);
  return found;
}

export const browser = await (inFirefox
  ? launchFirefox(find("FIREFOX", "firefox-esr"))
  : chromium.launch({
      executablePath: find("CHROMIUM", "chromium-headless-shell"),
      args: ["--disable-gpu", "--disable-quic"],
    }));
export const server = await (wanted.site ? hostForTests(wanted.site) : startServer());

export async function closeAll() {
  await Promise.all([browser.close(), server.stop()]);
}

/** Waits until `read` gives `expected`, which may be a pattern. */
export async function eventually(read, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return compare(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}

/** The page as a user meets it: by the names of its controls, and by what it shows. */
export function userOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true }).last();
  let home = server.url;
  const user = {
    page,
    button,
    click: (name) => button(name).click(),
    field: (label) => page.getByLabel(label, { exact: true }),
    sees: (text) => page.getByText(text).first().waitFor(),
    count: (selector) => page.locator(selector).count(),
    visit: (view, url = home) => page.goto(`${url}#${view}`),
    cell: (row, column) => page.locator(`[role=row]:nth-child(${row}) > :nth-child(${column})`),

    /** Call it before a visit. The site's engine then shows its requests as the server's does. */
    watchRequests() {
      home = server.watchedUrl ?? home;
    },

    /** Whether any of the site's workers is too busy to run a timer within a second. */
    async isSearching() {
      const timers = page
        .workers()
        .map((worker) => worker.evaluate(() => new Promise((resolve) => setTimeout(resolve))));
      return Promise.race([Promise.allSettled(timers).then(() => false), sleep(1000, true)]);
    },

    /** The names of the cells that match a selector, such as "r1c1 r1c2". */
    cellsWith: (selector) =>
      page.$$eval(`.cell${selector}`, (cells) => {
        const placeOf = (element) => [...element.parentNode.children].indexOf(element) + 1;
        return cells.map((cell) => `r${placeOf(cell.parentNode)}c${placeOf(cell)}`).join(" ");
      }),

    async write(row, column, key) {
      await user.cell(row, column).click();
      await user.press(key);
    },

    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },

    /** The grid's rows joined by slashes, with # for a block and . for a blank. */
    grid: () =>
      page.$$eval("[role=row]", (rows) => {
        const textOf = (cell) =>
          cell.querySelector(".text")?.textContent ??
          (cell.matches(".block, .outside") ? "#" : ".");
        return rows.map((row) => [...row.children].map(textOf).join("")).join("/");
      }),

    async paste(text) {
      await user.click("Open");
      await user.field("Type or paste it").fill(text);
      await user.click("Open");
    },

    async open(text) {
      await user.paste(text);
      await page.locator("dialog").waitFor({ state: "detached" });
      await page.locator(".board").waitFor();
    },

    pick: (name, contents) =>
      page.setInputFiles("input[type=file]", {
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(contents),
      }),

    /** Another tab of the same window, at the same address. It is closed with this one. */
    async secondTab() {
      const tab = await page.context().newPage();
      tab.setDefaultTimeout(PATIENCE_MS);
      await tab.goto(page.url());
      return userOf(tab);
    },

    async download(name) {
      if (inFirefox) {
        let file;
        await user.click(name);
        await eventually(() => !!(file = takeDownload()), true);
        return file;
      }
      const [file] = await Promise.all([page.waitForEvent("download"), user.click(name)]);
      return { name: file.suggestedFilename(), contents: readFileSync(await file.path()) };
    },
  };
  return user;
}

/** A window takes long to open, so each is kept, with its profile, for a later test. */
const idleWindows = [];

/** A tab with nothing stored, in a window that no other test is using. */
async function freshPage(profile) {
  const at = idleWindows.findIndex((each) => each.profile === profile);
  const context = at < 0 ? await browser.newContext(profile) : idleWindows.splice(at, 1)[0].context;
  if (at < 0) await context.newPage();
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(server.url).origin,
    storageTypes: "local_storage,indexeddb",
  });
  return page;
}

async function closeTabs(context, profile) {
  if (inFirefox) return context.close();
  const [, ...tabs] = context.pages();
  await Promise.all(tabs.map((tab) => tab.close()));
  idleWindows.push({ context, profile });
}

/** What the server says, in a reply's body or its header, of options that had no effect. */
async function unusedOptionsIn(response) {
  const header = response.headers()["x-notices"];
  // A reply that the page has cancelled has no body.
  const text = header ?? (await response.text().catch(() => ""));
  return text.match(/\{[^{}]*"unused-option"[^{}]*\}/g) ?? [];
}

/**
 * A test that also fails if the page throws, loads anything from elsewhere, or sends an option that
 * does not apply.
 */
async function run(body, profile) {
  const page = await (inFirefox ? freshFirefoxPage(browser, profile) : freshPage(profile));
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  const unused = [];
  page.on("requestfinished", (request) => {
    if (request.method() === "POST")
      unused.push(request.response().then(unusedOptionsIn, () => []));
  });
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
  );
  try {
    await body(userOf(page));
    assert.deepEqual([...faults, ...(await Promise.all(unused)).flat()], []);
  } finally {
    await closeTabs(page.context(), profile);
  }
}

const declared = [];

/** A test mostly waits, so two share the time. Firefox has only one folder for their downloads. */
export function runDeclared() {
  const concurrency = inFirefox ? 1 : Number(wanted.jobs ?? 2);
  return test("the page", { concurrency }, (suite) =>
    Promise.all(declared.map(([name, ...rest]) => suite.test(name, () => run(...rest)))),
  );
}

/** Declares tests, which are run only if they are wanted. */
const testsIf =
  (isWanted) =>
  (name, body, profile = DESKTOP) =>
    isWanted && declared.push([name, body, profile]);

const suitsBrowser = !inFirefox || wanted.every;

/** One of the basic tests, which is also run in Firefox. */
export const mainFlow = testsIf(!wanted.details);

/** One of the basic tests, in Chromium. */
export const safeguard = testsIf(suitsBrowser && !wanted.details);

export const scenario = testsIf(suitsBrowser && !wanted.basics);

/** For a test that is about HTTP alone. */
export const onServer = (declare) => (wanted.site ? testsIf(false) : declare);

/** For a test of what only the site has. */
export const onSite = (declare) => (wanted.site ? declare : testsIf(false));
