import assert from "node:assert/strict";
import { cruxel, eventually, safeguard, scenario } from "./harness.js";

const SMALL = "kind: kakuro\n# 4\\ 3\\\n\\3 . .\n\\4 . .\n";

safeguard("kakuro: clashes, pencil marks and a hint, and then the solution", async (user) => {
  await user.visit("kakuro");
  await user.open(SMALL);
  assert.deepEqual(await user.page.locator(".sums").allTextContents(), ["4", "3", "3", "4"]);
  const label = await user.cell(2, 3).locator("input").getAttribute("aria-label");
  assert.match(label, /cell 2 of 2 in 3 across, cell 1 of 2 in 3 down/);

  await user.click("Fill in marks");
  assert.equal(await user.cell(3, 2).textContent(), "13");
  await user.write(2, 2, "1");
  await user.press("ArrowLeft", "ArrowRight", "1");
  await eventually(() => user.cellsWith(".clash"), "r2c2 r2c3");
  await user.press("Backspace");

  await user.click("Hint");
  await user.sees("completes the 3 across");
  await user.click("Write it in");
  await user.write(3, 2, "3");
  await user.press("ArrowRight", "1");
  assert.equal(await user.grid(), "###/#12/#31");
  await user.sees("Solved");
});

scenario("kakuro: a new one has the size asked for, and can be explained", async (user) => {
  await user.visit("kakuro");
  await user.click("New");
  await user.field("Size").selectOption("6");
  await user.click("Make it");
  await eventually(user.grid, /^#{6}(\/#[#.]{5}){5}$/);
  await user.click("Explain");
  await user.sees("Step 1 of");
});

scenario("kakuro: the steps of an extreme one end at its solution", async (user) => {
  const text = cruxel(["generate", "kakuro", "--size", "6", "--level", "extreme", "--seed", "1"]);
  const solution = cruxel(["solve", "--format", "line"], text).trim().split("\t")[1];
  await user.visit("kakuro");
  await user.open(text);
  await user.click("Explain");
  await user.field("Step").press("End");
  await eventually(user.grid, solution);
});
