/** Puzzles that have several solutions. */
import assert from "node:assert/strict";
import { eventually, scenario } from "./harness.js";

const SEVERAL = [
  ["1..4\n.4..\n..4.\n4..1", 2],
  ["kind: kakuro\n# 5\\ 5\\\n\\5 . .\n\\5 . .", 4],
  ["kind: wordsearch\nCAT\nXXX\nCAT\n\ncat", 2],
  ["..\n..\n\nAB CD AC BD", 2],
];

scenario(
  "solutions: each kind's are counted and shown, and the game is left alone",
  async (user) => {
    const picture = () => user.page.locator(".grid").innerHTML();
    await user.visit("sudoku");
    for (const [text, count] of SEVERAL) {
      await user.open(text);
      await user.sees(`This puzzle has ${count} solutions.`);
      const start = await user.grid();
      await user.click("Solve");
      await user.sees(`Solution 1 of ${count}`);
      const first = await picture();
      await user.press("Enter");
      await user.sees(`Solution 2 of ${count}`);
      assert.notEqual(await picture(), first);
      await user.press("Escape");
      assert.equal(await user.grid(), start);
    }

    // Each solution is as good as the other, and a hint prefers neither.
    await user.press("a");
    await user.write(2, 2, "d");
    await user.click("Hint");
    await user.sees("the next move is your choice");
    for (const word of ["ab\ncd", "ac\nbd"]) {
      await user.click("Start again");
      await user.cell(1, 2).click();
      await user.press("Home");
      await user.page.keyboard.type(word);
      await eventually(user.grid, word.toUpperCase().replace("\n", "/"));
      await user.sees("Solved.");
    }
  },
);

scenario("solutions: among thousands, Check still finds a dead end", async (user) => {
  await user.visit("sudoku");
  await user.open(`1234..\n${"......\n".repeat(5)}`);
  await user.write(3, 6, "6");
  await user.click("Check");
  await user.sees(/No rule is broken|No mistakes so far/);
  await user.write(4, 6, "5");
  await user.click("Check");
  await user.page.locator(".dock .message.bad").waitFor();
  assert.equal(await user.cellsWith(".clash"), "");
});
