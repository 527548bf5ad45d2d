import assert from "node:assert/strict";
import { cruxel, eventually, scenario } from "./harness.js";

const solutionOf = (text) => cruxel(["solve", "--format", "line"], text).trim().split("\t")[1];
const cellsOf = async (user) => (await user.grid()).replaceAll("/", "");

scenario("sudoku: clashes, pencil marks, check, hint and undo, by keyboard alone", async (user) => {
  await user.visit("sudoku");
  await user.sees("Arrows move");
  const start = await cellsOf(user);
  const isInGrid = () => user.page.evaluate(() => !!document.activeElement.closest(".grid"));
  for (let stops = 0; !(await isInGrid()); stops++) {
    assert(stops < 20, "Tab never reaches the grid");
    await user.press("Tab");
  }

  await user.press("9");
  assert.equal(await user.count(".clash"), 2);
  await user.press("Backspace", "ArrowDown", "Space", "6", "8", "Space");
  assert.equal(await user.cell(2, 1).textContent(), "68");
  await user.press("ArrowUp", "8");
  assert.equal(await user.cell(2, 1).textContent(), "6");
  assert.equal(await user.count(".clash"), 0);

  // The 8 breaks no rule, but is not in the solution.
  await user.button("Check").press("Enter");
  await user.sees("1 mistake");
  assert.match(await user.cell(1, 1).locator("input").getAttribute("aria-label"), /^8, wrong/);
  await user.press("Control+z");
  assert.equal(await cellsOf(user), start);

  await user.button("Hint").press("Enter");
  await user.sees("Write it in");
  await user.press("Enter");
  const [solution, now] = [solutionOf(start), await cellsOf(user)];
  const added = [...now].flatMap((digit, cell) => (digit === start[cell] ? [] : [cell]));
  assert.equal(added.length, 1);
  assert.equal(now[added[0]], solution[added[0]]);
});

scenario("sudoku: the steps of a hard one light cells, and end at its solution", async (user) => {
  const hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
  await user.visit("sudoku");
  await user.open(hard);
  await user.click("Explain");
  await user.sees("Step 1 of");
  assert((await user.count(".lit, .settled")) > 0);

  // Whatever was supposed on the way, a step that holds outright shows only true digits.
  const { steps } = JSON.parse(cruxel(["explain", "--format", "json"], hard));
  const solution = solutionOf(hard);
  const returns = [...steps.keys()].filter((at) => !steps[at].depth && steps[at - 1]?.depth);
  assert(returns.length > 0);
  for (const at of returns.slice(0, 3)) {
    await user.field("Step").fill(String(at + 1));
    assert.match(solution, new RegExp(await cellsOf(user)));
  }
  await user.field("Step").press("End");
  assert.equal(await cellsOf(user), solution);
  await user.click("Back to my game");
  assert.equal(await cellsOf(user), hard);
});

scenario("sudoku: variants are drawn, and clash by their own rules", async (user) => {
  await user.visit("sudoku");
  const blank = ".........\n".repeat(9);
  await user.open(`${blank}rule: diagonal\nrule: windoku\nrule: antiknight\ncage 3: r1c8 r1c9`);
  assert.equal(await user.count(".shaded"), 36);
  assert.equal(await user.count("path.diagonal"), 1);
  assert.equal(await user.cell(1, 8).textContent(), "3");
  const pairs = [
    {
      rule: "diagonal",
      cells: [
        [1, 1],
        [9, 9],
      ],
      digits: "55",
    },
    {
      rule: "window",
      cells: [
        [2, 3],
        [4, 4],
      ],
      digits: "55",
    },
    {
      rule: "knight",
      cells: [
        [5, 3],
        [6, 5],
      ],
      digits: "55",
    },
    {
      rule: "cage",
      cells: [
        [1, 8],
        [1, 9],
      ],
      digits: "13",
    },
  ];
  for (const { rule, cells, digits } of pairs) {
    for (const [at, cell] of cells.entries()) {
      await user.cell(...cell).click();
      await user.press(digits[at]);
    }
    assert.equal(await user.count(".clash"), 2, rule);
    await user.press("Control+z", "Control+z");
  }
});

scenario("sudoku: one is generated, and another typed into a grid", async (user) => {
  await user.visit("sudoku");
  await user.click("New");
  await user.field("Size").selectOption("12");
  await user.click("Make it");
  await eventually(() => user.count(".cell"), 144);
  const made = await user.grid();
  await user.click("Solve");
  await user.sees("This is the only solution.");
  assert.equal(await cellsOf(user), solutionOf(made));

  await user.click("Open");
  await user.click("Type into a grid");
  await user.sees("Type in the digits");
  await user.cell(1, 1).click();
  await user.press("7", "ArrowRight", "7");
  await user.click("Use these as the puzzle");
  await user.click("Solve");
  await user.sees(/No solution.*row 1/);
});
