/**
 * usage: node web/test/pdf.js [PACKAGE]
 * Tests the site's printing in Node.js, with the npm package in that folder (build-wasm/npm).
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
const load = (...path) => import(pathToFileURL(resolve(...path)));

const folder = mkdtempSync(join(tmpdir(), "cruxel-pdf-"));
process.once("exit", () => rmSync(folder, { recursive: true }));
execFileSync(process.execPath, [fromHere("../fonts.js"), join(folder, "fonts")]);
const outfile = join(folder, "print.mjs");
buildSync({
  entryPoints: [fromHere("../src/print/index.ts")],
  outfile,
  bundle: true,
  format: "esm",
});

const { printFile } = await load(outfile);
const { call } = await load(process.argv[2] ?? "build-wasm/npm", "node/index.js");

const fetched = [];
let isOffline = false;
globalThis.fetch = async (url) => {
  if (isOffline) throw new TypeError("offline");
  fetched.push(basename(url.pathname));
  return new Response(readFileSync(url));
};

const SUDOKU = "12.4\n3.12\n214.\n.321";
const crossword = (...clues) =>
  `CAT\nORE\nWED\n${clues.map((clue, row) => `clue ${[1, 4, 5][row]}A html: ${clue}`).join("\n")}`;

/** Prints a PDF. `poppler` runs one of poppler's programs on it. */
async function printPdf(request, engine = call, signal = new AbortController().signal) {
  const printed = await printFile(request, engine, signal);
  const path = join(folder, "printed.pdf");
  writeFileSync(path, Buffer.from(await printed.file.arrayBuffer()));
  const poppler = (program, ...options) => {
    const output = program === "pdftotext" ? ["-"] : [];
    return execFileSync(program, [...options, path, ...output], { maxBuffer: 1e8 });
  };
  return { ...printed, poppler, text: () => `${poppler("pdftotext")}` };
}

/** The words of the first page with their left and right edges, as they stand from left to right. */
function wordsOn({ poppler }) {
  const found = `${poppler("pdftotext", "-bbox", "-l", "1")}`.matchAll(
    /xMin="(.*?)".*xMax="(.*?)".*>(.*)<\/word/g,
  );
  return Array.from(found, ([, left, right, text]) => ({ left: +left, right: +right, text })).sort(
    (a, b) => a.left - b.left,
  );
}

/** An engine that lays out one page of these shapes. */
const engineWith = (shapes) => async () => ({
  pages: [{ number: 1, width: 200, height: 100, shapes }],
  page_count: 1,
  bookmarks: [],
});
const LINE = { type: "text", x: 10, y: 50, width: 180, height: 10, gray: 0, font: "regular" };
const printLine = (text, more) =>
  printPdf({}, engineWith([{ ...LINE, align: "left", text, ...more }]));

await test("four styles are embedded as subsets, and no other font is fetched", async () => {
  const input = crossword("Café <b>bold</b> <i>slanted <b>both</b></i>", "Ωμέγα, ёж: 3 × 4 ÷ √2 →");
  const pdf = await printPdf({ input, paper: "letter", title: "Week <1> & (é)" });
  const fonts = `${pdf.poppler("pdffonts")}`.trim().split("\n").slice(2);
  assert.equal(fonts.length, 4);
  for (const font of fonts) assert.match(font, /^[A-Z]{6}\+LiberationSans.* yes yes yes /);
  assert.equal(fetched.length, 4);
  assert.match(pdf.text(), /Café bold slanted both[^]*Ωμέγα, ёж: 3 × 4 ÷ √2 →/);
  assert.match(
    `${pdf.poppler("pdfinfo")}`,
    /Title: +Week <1> & \(é\)\n[^]*Pages: +2\n[^]*612 x 792/,
  );
  assert.match(`${pdf.poppler("pdfinfo", "-meta")}`, /Week &lt;1&gt; &amp; /);
  assert.deepEqual([pdf.file.type, pdf.pageCount], ["application/pdf", 2]);
});

await test("each kind of figure is drawn in its place and its gray", async () => {
  const figure = (type, x, y, width, height, pen, gray = 0) => ({
    type,
    x,
    y,
    width,
    height,
    pen,
    gray,
  });
  const shapes = [
    figure("rectangle", 10, 10, 20, 20, 0, 0.6),
    figure("rectangle", 40, 10, 20, 20, 4),
    figure("circle", 70, 10, 20, 20, 0),
    figure("circle", 100, 10, 20, 20, 4, 0.2),
    figure("dashes", 10, 50, 60, 0, 4),
    figure("line", 70, 80, -60, 0, 6),
  ];
  const { poppler } = await printPdf({}, engineWith(shapes));
  const pixels = poppler("pdftoppm", "-gray", "-r", "72").subarray(-200 * 100);
  const row = (y, ...columns) => columns.map((x) => pixels[200 * y + x]);
  assert.deepEqual(row(20, 20, 40, 50, 80, 100, 110), [153, 0, 255, 0, 51, 255]);
  assert.deepEqual(row(11, 11, 71), [153, 255]);
  assert.deepEqual(row(50, 8, 16, 28, 40), [255, 0, 255, 0]);
  assert.deepEqual(row(80, 5, 8, 28, 71, 75), [255, 0, 0, 0, 255]);
});

await test("lines of wide and of narrow letters fill their column, and keep their shape", async () => {
  for (const word of ["ЖЮЩШ", "rsry", "مستشفى"]) {
    let shapes;
    const spy = async (...request) => {
      const reply = await call(...request);
      shapes = reply.pages[0].shapes.filter(({ text }) => text?.includes(word));
      return reply;
    };
    await printPdf({ input: crossword(`${word} `.repeat(30)), answers: "none" }, spy);
    const { text, width, height } = shapes[0];
    const words = wordsOn(await printLine(text, { height: height / 2, width: 1000 }));
    const trueWidth = 2 * (words.at(-1).right - words[0].left);
    assert(shapes.length > 1 && Math.abs(trueWidth / width - 1) < 0.02, `${word}: ${trueWidth}`);
  }
});

await test("a text is aligned, and is squeezed if it would overrun its place", async () => {
  for (const [align, left] of Object.entries({ left: 100, center: 90, right: 80 })) {
    const [word] = wordsOn(await printLine("WWWW", { x: 100, width: 20, align }));
    assert.deepEqual([word.left, word.right].map(Math.round), [left, left + 20]);
  }
});

await test("right-to-left text is reordered, but not its numbers or Latin words", async () => {
  const seen = async (text) =>
    wordsOn(await printLine(`\u202b${text}\u202c`)).map((word) => word.text);
  assert.deepEqual(await seen("אב 12 go on גדЖЯ"), ["ЖЯדג", "go", "on", "12", "בא"]);
  assert.deepEqual(await seen("سنة ١٩٨٥ ۱۲"), ["۱۲", "١٩٨٥", "ةنس"]);

  const picture = async (text) => (await printLine(text)).poppler("pdftoppm", "-gray", "-r", "72");
  assert.deepEqual(await picture("\u202bא(ב\u202c"), await picture("ב\u200e)\u200eא"));
  const [joined, apart] = [wordsOn(await printLine("ببب")), wordsOn(await printLine("ب"))];
  assert(joined[0].right - LINE.x < 2 * (apart[0].right - LINE.x));
});

await test("other scripts fetch their fonts, or say that they cannot, and can be searched", async () => {
  const input = crossword("किताब क्षत्रिय বিদ্যালয় น้ำดื่ม", "卡拉OK，<b>한국어</b> かな ♞");
  isOffline = true;
  await assert.rejects(printPdf({ input }), { code: "no-reply", message: /font .* go online/ });
  const preview = await printFile({ input, to: "svg" }, call, new AbortController().signal);
  assert.match(await preview.file.text(), /किताब/);
  isOffline = false;
  const pdf = await printPdf({ input });
  assert.match(pdf.text(), /किताब क्षत्रिय বিদ্যালয় น้ำดื่ม[^]*卡拉OK，한국어 かな ♞/);
  assert.doesNotMatch(JSON.stringify(pdf.notices), /fonts/);
  assert(!fetched.includes("NotoSansTamil-Regular.ttf"));
});

await test("a character that no font has is named", async () => {
  const { notices } = await printLine("a🦄b ᚠ\u200d e\u0f71");
  assert.match(notices[0].message, /has 🦄 \(U\+1F984\), ᚠ \(U\+16A0\), . \(U\+0F71\);/);
});

const BOOK = `cruxel-book: 1\ntitle: Small ones\nauthor: Zoë\npaper: 6x9in\nseed: 1
section: Sudoku\nper-page: 1\npuzzles: 105 4x4 sudoku\n`;

await test("a long book has its pages, its author and its bookmarks", async () => {
  const pdf = await printPdf({ input: BOOK });
  assert(pdf.pageCount >= 120);
  const info = new RegExp(`Small ones\nAuthor: +Zoë\n[^]*Pages: +${pdf.pageCount}\n[^]*432 x 648`);
  assert.match(`${pdf.poppler("pdfinfo")}`, info);
  const outline = `${pdf.poppler("pdftohtml", "-xml", "-stdout", "-i", "-l", "1")}`;
  const [, page, title] = outline.match(/>Sudoku<\/item>\n<outline>\n<item page="(\d+)">(.*)</);
  assert(pdf.text().split("\f")[page - 1].replace(/\s+/g, " ").includes(title), title);
});

await test("drawing lets other work run, and stops when it is cancelled", async () => {
  const controller = new AbortController();
  let drawn = 0;
  function* endless() {
    setImmediate(() => controller.abort());
    while (++drawn < 1e6) yield { ...LINE, text: "7", align: "left" };
  }
  await assert.rejects(printPdf({}, engineWith(endless()), controller.signal), {
    name: "AbortError",
  });
  assert(drawn > 0 && drawn < 1e6);
});

await test("a picture is one page of several, and refusals keep their causes", async () => {
  const print = (request) =>
    printFile({ input: SUDOKU, ...request }, call, new AbortController().signal);
  const { file, pageCount } = await print({ to: "svg", page: 2 });
  assert.deepEqual([file.type, pageCount], ["image/svg+xml", 2]);
  assert.match(await file.text(), /^<svg[^]*>Answer</);
  await assert.rejects(print({ to: "svg", page: 3 }), { option: "page" });
  await assert.rejects(print({ to: "gif" }), { option: "to" });
  await assert.rejects(print({ input: "1...\n....\n....\n...." }), { code: "several-solutions" });
});
