import assert from "node:assert/strict";
import { cruxel, eventually, mainFlow, pagesOf, scenario } from "./harness.js";

async function addSudoku(user, count) {
  await user.click("Add puzzles");
  await user.click("Sudoku");
  await user.field("Size").selectOption("4");
  await user.field("How many").fill(count);
  await user.click("Make it");
}

mainFlow("book: sections of new and own puzzles are previewed and downloaded", async (user) => {
  user.watchRequests();
  await user.visit("alphametic");
  await user.open("title: Mine <1>\nTO + GO = OUT");
  await user.visit("book");
  await user.field("Title").fill("Little & large");
  await user.field("Copyright page").fill("© Me\nsection: all rights");
  await user.field("Heading").fill("Small grids");
  await addSudoku(user, "0");
  await user.sees("Give a number from 1");
  await user.field("How many").fill("2");
  await user.click("Make it");
  await user.field("Puzzles in item 1").fill("3");
  await user.click("Add a section");
  await user.click("Add puzzles");
  await user.page.getByLabel(/^Mine <1>/).check();
  await user.click("Add 1 puzzle");
  await user.click("Move up section 2");

  await user.sees(/Page 1 of 1\d/);
  await user.field("Page").fill("3");
  await user.page.getByAltText("Preview of page 3").waitFor();
  const { contents: before } = await user.download("Download the book file");
  // A later engine may make other puzzles from the same seeds, so it must not be asked.
  await user.click("Remake item 1");
  await user.click("Undo");
  await user.page.route("**/v1/generate", (route) => route.abort());
  await user.page.reload();
  const { name, contents } = await user.download("Download the PDF");
  assert.equal(name, "little-large.pdf");
  const [title, copyright, list, ...rest] = pagesOf(contents);
  assert.match(title, /Little & large/);
  assert.match(copyright, /© Me\s+section: all rights/);
  assert.match(list, /Contents[^]*Section 1[^]*Small grids[^]*Puzzles 2 to 4[^]*Answers/);
  assert.match(rest.join(""), /1\. Mine <1>[^]*Solved example[^]*4\. Sudoku[^]*Answers/);

  const { contents: after } = await user.download("Download the book file");
  assert.deepEqual(after, before);
  assert.match(cruxel(["print", "--to", "svg"], after), /Little &amp; large/);
});

scenario("book: it shows its progress, and a fault beside the puzzle that has it", async (user) => {
  user.watchRequests();
  await user.visit("alphametic");
  await user.open("title: Loose\nA + B = C");
  await user.visit("book");
  await addSudoku(user, "1");
  await user.page.getByAltText("Preview of page 1").waitFor();

  await user.page.route("**/v1/generate", () => undefined);
  await user.field("Puzzles in item 1").fill("2");
  await user.sees("Made 1 of 2");
  await user.click("Download the PDF");
  await eventually(() => user.field("Making the book").getAttribute("value"), "0.5");
  await user.click("Cancel");
  await user.click("Remove item 1");

  await user.click("Add puzzles");
  await user.page.getByLabel(/^Loose/).check();
  await user.click("Add 1 puzzle");
  const fault = await user.page.locator(".sources li [role=alert]").textContent();
  assert.match(fault, /several solutions/);
});
