/** The engine's errors: in the page's own words, and beside the field that they concern. */
import assert from "node:assert/strict";
import { eventually, scenario } from "./harness.js";

const alertOf = (user) => user.page.getByRole("alert").textContent();

scenario("errors: each is beside the field of its option, and names no flag", async (user) => {
  const cases = [
    ["fillin", "Hidden word", "?!", /^“Hidden word” needs a word/, ["Made of", "common"]],
    ["fillin", "Words", "abc\ncab\nxyz", /no place for xyz; add words/i, ["Made of", "own"]],
    ["editor", "Size", "40", /^Size 40x40 is outside the limits/, ["Start from", "american"]],
    [
      "editor",
      "Theme entries",
      "x".repeat(17),
      /too many.*; change the theme/,
      ["Start from", "british"],
    ],
  ];
  for (const [view, label, text, expected, [choice, value]] of cases) {
    await user.visit(view);
    await user.page.reload();
    await user.click("New");
    await user.field(choice).selectOption(value);
    await user.field(label).fill(text);
    await user.click("Make it");
    const beside = user.page.locator(".field", { has: user.field(label) }).getByRole("alert");
    assert.match(await beside.textContent(), expected);
    assert.doesNotMatch(await beside.textContent(), /--/);
  }
});

scenario("errors: a text that cannot be read gets advice that suits the page", async (user) => {
  const cases = [
    ["kind: crossword\nA$.\n...", /'\$' is not a letter.*; write # for a block/],
    ["kind: fillin\n...\n.#.", /a fill-in needs its grid, then an empty line, then its words\.$/],
    ["kind: wordsearch\nAB\nCD", /has no words: list them after a blank line\.$/],
    ["kind: sudoku\n1..Q\n....\n....\n....", /'Q' is not a value.*“symbols: ABCD”\.$/],
    ["kind: crossword\n---\n--- # x\n-- # y", /the rows above it have 3\.$/],
  ];
  for (const [text, expected] of cases) {
    await user.visit("crossword");
    await user.page.reload();
    await user.paste(text);
    await eventually(() => alertOf(user), expected);
  }
});

scenario("errors: a text of no plain kind is taken for the view's own", async (user) => {
  await user.visit("crossword");
  await user.open("CAT");
  await eventually(user.grid, "...");
});

scenario("errors: the reason for no solution names no flag", async (user) => {
  await user.visit("alphametic");
  await user.open("A + B = B");
  await user.click("Solve");
  await user.sees(/^No solution\. It can be solved only with a leading zero\.$/);
});

scenario("errors: a kind that the page cannot play is refused by name", async (user) => {
  user.watchRequests();
  await user.visit("sudoku");
  await user.page.locator(".board").waitFor();
  const before = await user.grid();
  const puzzle = { kind: "maze", status: "ok", puzzle: { text: "kind: maze\n" } };
  await user.page.route("**/v1/info", (route) =>
    route.fulfill({ body: `${JSON.stringify(puzzle)}\n{"done":true}\n` }),
  );
  await user.paste("kind: maze");
  await eventually(() => alertOf(user), "This page cannot play puzzles of the kind “maze”.");
  await user.press("Escape");
  assert.equal(await user.grid(), before);
});
