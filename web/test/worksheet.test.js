import assert from "node:assert/strict";
import { eventually, mainFlow, pagesOf, scenario } from "./harness.js";

scenario("worksheet: a spelling list becomes one PDF with a separate key", async (user) => {
  await user.visit("worksheet");
  const add = (name) => user.click(new RegExp(`^\\+ ${name}`));
  const errorBeside = (label) =>
    user.page
      .locator(".field", { has: user.field(label) })
      .getByRole("alert")
      .textContent();

  await add("Fill-in");
  assert.match(await errorBeside("Spelling list"), /Paste your words/);
  await user.field("Spelling list").fill("badger\nheron; A tall grey bird\notter\nrabbit\nweasel");
  await user.field("Hidden word").fill("zoo");
  await add("Fill-in");
  assert.match(await errorBeside("Hidden word"), /no Z/);

  await user.field("Hidden word").fill("wild");
  await user.field("Title").fill("Week <12>");
  for (const [count, name] of [
    "Fill-in",
    "Crossword",
    "Tiny sudoku",
    "Word sum",
    "Sudoku",
    "Calcudoku",
  ].entries()) {
    await add(name);
    await user.sees(new RegExp(`^${count + 1} puzzles? on`));
  }
  // The second click falls on the button of the puzzle that has moved up.
  await user.button("Remove puzzle 5").dblclick();
  await user.sees("5 puzzles on the worksheet");
  await user.click("Remove puzzle 5");
  await user.click("Move up puzzle 4");
  await user.page.reload();
  await user.sees(/Page 1 of \d/);
  await user.click("Next");
  await user.page.getByAltText("Preview of page 2").waitFor();

  const { name, contents } = await user.download("Download the PDF");
  assert.equal(name, "week-12.pdf");
  const pages = pagesOf(contents);
  const key = pages.findIndex((page) => page.includes("Answers"));
  assert(key > 0);
  const handout = pages.slice(0, key).join("");
  assert.match(
    handout,
    /Week <12>[^]*Name[^]*weasel[^]*A tall grey bird[^]*3\. Alphametic[^]*4\. Sudoku/,
  );
  const filledIn =
    /R\s+A\s+B\s+B\s+I\s+T|H\s+E\s+R\s+O\s+N|W\s+E\s+A\s+S\s+E\s+L|B\s+A\s+D\s+G\s+E\s+R/;
  assert.match(pages.slice(key).join(""), filledIn);
  assert.doesNotMatch(handout.split("3. Alphametic")[0], filledIn);
});

scenario("worksheet: a sudoku has the variant that is chosen", async (user) => {
  await user.visit("worksheet");
  await user.field("Variant of sudoku").selectOption({ label: "Thermo" });
  await user.page.reload();
  await user.click(/Small sudoku/);
  await user.sees("Page 1 of 2");
  assert.equal(await user.page.getByText("--page").count(), 0);
  const { contents } = await user.download("Download the PDF");
  assert.match(pagesOf(contents)[0], /Thermo sudoku[^]*rise from its bulb/);
});

scenario("worksheet: a puzzle that cannot be printed has the reason beside it", async (user) => {
  await user.visit("fillin");
  await user.click("Add to worksheet");
  await user.visit("alphametic");
  await user.open("A + B = C");
  await user.click("Add to worksheet");
  const error = await user.page.locator(".puzzles li:nth-child(2) [role=alert]").textContent();
  assert.equal(error, "The puzzle has several solutions.");
});

mainFlow(
  "worksheet: the list is a table, and a change puts its puzzles out of date",
  async (user) => {
    const table = () =>
      user.page.$$eval(".word-table input", (all) => all.map(({ value }) => value).join("|"));
    const outOfDate = () => user.page.locator(".puzzles li:has(.badge) .grow").allTextContents();
    await user.visit("worksheet");
    await user
      .field("Spelling list")
      .fill(
        "Week 12\n\n1. badger\n2. heron - Wader\n3. otter\n4. rabbit - Hopper\n5. Bär\n6. moth",
      );
    await eventually(table, "badger||heron|Wader|otter||rabbit|Hopper|Bär||moth|||");
    await user.sees(/Week 12.*looks like/);
    await user.field("Language").selectOption("de");
    await user.sees("As BAER");

    await user.click("Remove word 6");
    await user.field("Clue 3").fill('Swims; says "eek"');
    await user.field("Word 6").pressSequentially("otter");
    await user.sees("Listed twice");
    await user.field("Word 6").fill("stoat");
    await user.sees("6 words, 3 with a clue");
    assert.match(await user.field("Spelling list").inputValue(), /stoat;\n# Week 12$/);
    for (const [count, name] of ["Crossword", "Word search", "Kakuro", "Futoshiki"].entries()) {
      await user.click(new RegExp(`^\\+ ${name}`));
      await user.sees(new RegExp(`^${count + 1} puzzles? on`));
    }
    await user.field("Clue 2").fill("12");
    await eventually(outOfDate, ["Crossword Out of date"]);
    await user.field("Word 1").fill("beaver");
    await user.page.reload();
    await eventually(table, 'beaver||heron|12|otter|Swims; says "eek"|rabbit|Hopper|Bär||stoat|||');
    await user.sees("2 puzzles are out of date");
    await user.click("Update");
    await eventually(outOfDate, []);

    await user.click("Remove puzzle 3");
    await user.sees("3 puzzles on the worksheet");
    await user.field("Puzzles on a page").selectOption("1");
    const { contents } = await user.download("Download the PDF");
    const [crossword, search, latin] = pagesOf(contents, "-raw");
    assert.match(crossword, /Swims; says "eek"/);
    assert.match(crossword, /Anagramm von ABEERV/);
    assert.match(search, /beaver/i);
    assert.match(latin, /3\. Futoshiki/);
    const lists = crossword.split(/WAAGERECHT|SENKRECHT/).slice(1);
    assert.equal(lists.length, 2);
    for (const list of lists) {
      const numbers = [...list.matchAll(/^(\d+) \S/gm)].map(([, number]) => Number(number));
      assert.deepEqual(
        numbers,
        [...numbers].sort((a, b) => a - b),
      );
    }
  },
);
