/** Opening, printing, saving and sharing. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  cruxel,
  eventually,
  mainFlow,
  safeguard,
  onServer,
  scenario,
  server,
  startServer,
} from "./harness.js";

scenario("open: an error is shown at its line, and a batch offers a choice", async (user) => {
  await user.visit("crossword");
  await user.paste("...#\n....\n..\n");
  await user.sees(/^Line 3, column 1: row 3 has 2 cells/);
  const selection = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  assert.equal(await user.field("Type or paste it").evaluate(selection), "..");

  const batch = "title: Sum\nI + BB = ILL\n===\ntitle: Tiny\n1..4\n.4..\n..4.\n4..1\n";
  await user.pick("two.txt", Buffer.from(`\uFEFF${batch.replaceAll("\n", "\r\n")}`, "utf16le"));
  await user.click("Tiny");
  await eventually(user.grid, "1..4/.4../..4./4..1");
  assert.match(user.page.url(), /#sudoku\/\w+$/);

  await user.click("Print");
  await user.page.getByAltText("Preview of page 1").waitFor();
  const { name, contents } = await user.download("Download the PDF");
  assert.deepEqual([name, contents.subarray(0, 4).toString()], ["tiny.pdf", "%PDF"]);
});

scenario("open: a book file is refused, and not read as loose puzzles", async (user) => {
  const book = "cruxel-book: 1\nfont: Georgia\nsection: One\npuzzle: TO + GO = OUT\n";
  await user.visit("sudoku");
  await user.paste(`# Spring\n${book}`);
  await user.sees(/this is a book file.*cruxel print/i);
  await user.pick("book.txt", Buffer.from(`\uFEFF${book}`, "utf16le"));
  await user.sees(/^In book.txt.*this is a book file/);
});

mainFlow("share: a link opens the puzzle, whose title and clues stay text", async (user) => {
  const markup = "<img src=x> &amp; ü";
  const file = cruxel(
    ["convert", "--to", "ipuz"],
    `title: ${markup}\nAB\nCD\nclue 1A: <b>${markup}</b>`,
  );
  await user.visit("crossword");
  await user.click("Open");
  await user.pick("odd.ipuz", file);
  await user.sees(`<b>${markup}</b>`);
  await user.click("Share");
  const link = await user.field("Link").inputValue();
  await user.press("Escape");
  await user.page.evaluate(() => localStorage.clear());
  await user.page.goto("about:blank");

  await user.page.goto(link);
  await user.sees(`<b>${markup}</b>`);
  assert.equal((await user.page.locator("h1").textContent()).trim(), markup);
  assert.equal(await user.count("main img"), 0);

  await user.cell(2, 1).click();
  await user.press("c");
  await user.page.reload();
  await eventually(user.grid, "../C.");
  await user.page.goto(`${server.url}#share/3/AAAA`);
  await user.sees("needs a newer version");
});

scenario("share: a link is compressed, resumes its game, and is refused if cut", async (user) => {
  const text = `kind: crossword\nAB\nCD\nclue 1A: ${"again and ".repeat(50)}again\n`;
  await user.visit("crossword");
  await user.open(text);
  await user.write(1, 1, "a");
  await user.click("Share");
  const link = await user.field("Link").inputValue();
  await user.press("Escape");
  assert.match(link, /#share\/2\/[\w-]{20,120}$/);
  const altered = link.replace(/(?<=share\/2\/)./, (digit) => (digit === "0" ? "1" : "0"));
  const start = link.indexOf("2/", link.indexOf("#"));
  for (const bad of [altered, ...[-2, -9, start + 10, start].map((end) => link.slice(0, end))]) {
    await user.page.goto(bad);
    await user.sees("This link is cut short or damaged");
  }
  await user.page.goto(`${link}).`);
  await eventually(user.grid, "A./..");
  await user.visit(`share/1/${Buffer.from(text.slice(0, 60)).toString("base64url")}`);
  await user.sees("This link may be cut short");
});

// The sample is frozen: whatever the page comes to write, it must still open this.
const FIRST_VERSION = JSON.parse(readFileSync(new URL("saved-version-1.json", import.meta.url)));

safeguard("saved work and links of version 1 still open", async (user) => {
  await user.page.addInitScript((storage) => {
    for (const [key, value] of Object.entries(storage))
      localStorage.setItem(key, JSON.stringify(value));
  }, FIRST_VERSION.storage);
  await user.visit("sudoku");
  await eventually(user.grid, "12.4/.4../..4./4..1");
  // The 2 in its box hides one of the marks, until it is erased.
  await user.write(1, 2, "Backspace");
  assert.equal(await user.cell(2, 1).textContent(), "23");
  await user.visit("alphametic");
  await user.button("I, 1").waitFor();
  await user.visit("editor");
  await eventually(user.grid, "#AB/C.D/EF#");
  assert.equal(await user.count(".pencilled"), 1);
  await user.field("Clues").check();
  assert.equal(await user.field("1 Across AB").textContent(), "Start of a list");
  await user.write(1, 2, "x");
  await user.sees("1 clue set aside");
  await user.field("Word list").check();
  assert.equal(await user.field("More words").inputValue(), "ab;70");
  await user.visit("worksheet");
  await user.page.getByAltText("Preview of page 1").waitFor();
  assert.equal(await user.field("Title").inputValue(), "Week 1");
  assert.equal(await user.field("Paper").inputValue(), "a5");
  await user.page.goto(server.url + FIRST_VERSION.link);
  await user.sees("Café sum?");
  await user.page.reload();
  await user.visit("library");
  await eventually(() => user.count(".document"), 5);
});

scenario("saved work from a later version is set aside, not lost", async (user) => {
  const later = JSON.stringify({ version: 2, data: "new" });
  await user.page.addInitScript((text) => localStorage.setItem("cruxel.sudoku", text), later);
  await user.visit("sudoku");
  await user.sees("from a newer cruxel");
  await user.click("5");
  assert.equal(await user.page.evaluate(() => localStorage.getItem("cruxel.sudoku.unread")), later);
});

onServer(scenario)("a token is asked for, and a server that has gone is reported", async (user) => {
  const guarded = await startServer("--token", "sesame");
  try {
    await user.visit("sudoku", guarded.url);
    await user.field("Token").fill("barley");
    await user.click("Continue");
    await user.sees("not the server's token");
    await user.field("Token").fill("sesame");
    await user.click("Continue");
    await user.button("Solve").waitFor();
  } finally {
    await guarded.stop();
  }
  await user.click("Solve");
  await user.sees("does not answer");
});
