import assert from "node:assert/strict";
import { cruxel, eventually, mainFlow, pagesOf, scenario } from "./harness.js";

const solutionOf = (text) => cruxel(["solve", "--format", "line"], text).trim().split("\t")[1];
const clashesOf = (user) => () => user.cellsWith(".clash");
const labelOf = (user, ...cell) =>
  user
    .cell(...cell)
    .locator("input")
    .getAttribute("aria-label");
const cellsOf = async (user) => (await user.grid()).replaceAll("/", "");

mainFlow("sudoku: clashes, pencil marks, check, hint and undo, by keyboard alone", async (user) => {
  await user.visit("sudoku");
  await user.sees("Arrows move");
  const start = await cellsOf(user);
  const isInGrid = () => user.page.evaluate(() => !!document.activeElement.closest(".grid"));
  for (let stops = 0; !(await isInGrid()); stops++) {
    assert(stops < 40, "Tab never reaches the grid");
    await user.press("Tab");
  }

  await user.press("9");
  await eventually(clashesOf(user), "r1c1 r1c3");
  await user.press("Backspace", "ArrowDown", "Space", "6", "8", "Space");
  assert.equal(await user.cell(2, 1).textContent(), "68");
  await user.press("ArrowUp", "8");
  assert.equal(await user.cell(2, 1).textContent(), "6");
  await eventually(clashesOf(user), "");

  // The 8 breaks no rule, but is not in the solution.
  await user.button("Check").press("Enter");
  await user.sees("1 mistake");
  assert.match(await labelOf(user, 1, 1), /^8, wrong/);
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
  assert.equal(await user.count(".shapes rect"), 36);
  assert.equal(await user.count(".shapes line[stroke-linecap]"), 2);
  assert.equal(await user.count(".shapes line[stroke-dasharray]"), 4);
  assert.equal(await user.page.locator(".shapes text").textContent(), "3");
  await user.sees(/box holds 1 to 9 once\. Each diagonal.*window.*knight's move.*cage/);
  assert.equal(
    await labelOf(user, 1, 9),
    "blank, Row 1, column 9, diagonal, cell 2 of 2 in cage 3",
  );

  for (const [first, second, clashes] of [
    [[1, 1, "5"], [9, 9, "5"], "r1c1 r9c9"],
    [[2, 3, "5"], [4, 4, "5"], "r2c3 r4c4"],
    [[5, 3, "5"], [6, 5, "5"], "r5c3 r6c5"],
    [[1, 8, "1"], [1, 9, "3"], "r1c8 r1c9"],
  ]) {
    await user.write(...first);
    await user.write(...second);
    await eventually(clashesOf(user), clashes);
    assert((await user.cellsWith(".near")).includes(`r${first[0]}c${first[1]}`), clashes);
    await user.press("Control+z", "Control+z");
  }
});

// Its only solution is 1234/3412/2341/4123. Without the thermometers it has several.
const THERMO =
  "....\n....\n.3..\n...3\nthermo: r1c1 r1c2 r1c3 r1c4\nthermo: r2c3 r2c4\nthermo: r3c1 r3c2\n";

scenario(
  "sudoku: a thermometer is shown, clashes, and is hinted at, solved and printed",
  async (user) => {
    await user.visit("sudoku");
    await user.open(THERMO);
    await user.sees("The digits on a thermometer rise from its bulb.");
    const bulb = await user.page.locator('.shapes circle[r="0.4"]').first().boundingBox();
    const cell = await user.cell(1, 1).boundingBox();
    assert(Math.abs(bulb.x - cell.x - cell.width / 10) < 1, "the bulb is in the middle of r1c1");
    assert(Math.abs(bulb.y - cell.y - cell.height / 10) < 1, "the bulb is in the middle of r1c1");
    assert.equal(await user.count(".shapes"), 1);
    assert.equal(await labelOf(user, 1, 2), "blank, Row 1, column 2, cell 2 of 4 in thermometer");

    await user.write(2, 3, "3");
    await user.write(2, 4, "2");
    await eventually(clashesOf(user), "r2c3 r2c4");
    await user.click("Check");
    await user.sees("The thermometer at r2c3 cannot rise from the 3 in r2c3 to the 2 in r2c4.");
    await user.click("Start again");

    await user.click("Hint");
    await user.click("Write it in");
    const hinted = await user.grid();
    assert.equal(hinted.match(/\d/g).length, 3);
    assert.match("1234/3412/2341/4123", new RegExp(hinted));
    await user.click("Solve");
    await user.sees("This is the only solution.");
    assert.equal(await user.grid(), "1234/3412/2341/4123");

    await user.click("Print");
    await user.page.getByAltText("Preview of page 1").waitFor();
    const { contents } = await user.download("Download the PDF");
    assert.match(pagesOf(contents)[0], /Thermo sudoku[^]*rise from its bulb/);
  },
);

scenario(
  "sudoku: clashes stand until the next reply, and a late reply is ignored",
  async (user) => {
    user.watchRequests();
    await user.visit("sudoku");
    await user.open("1..4\n.4..\n..4.\n4..1");
    await user.write(1, 2, "1");
    await eventually(clashesOf(user), "r1c1 r1c2");

    const held = [];
    await user.page.route("**/v1/check", (route) => held.push(route));
    await user.write(4, 2, "4");
    await eventually(() => held.length, 1);
    assert.equal(await user.cellsWith(".clash"), "r1c1 r1c2");
    await user.write(1, 2, "Backspace");
    await eventually(() => held.length, 2);
    await held[1].continue();
    await eventually(clashesOf(user), "r2c2 r4c1 r4c2");
    await held[0].fulfill({ json: { results: [{ status: "wrong", places: ["r4c4"] }] } });
    await user.click("Fill in marks");
    assert.equal(await user.cellsWith(".clash"), "r2c2 r4c1 r4c2");

    await user.write(4, 2, "Backspace");
    await eventually(() => held.length, 3);
    await held[2].fulfill({ status: 503, json: { error: "too busy", code: "busy" } });
    await user.sees("Too busy");
  },
);

scenario("sudoku: the variants on offer are the engine's", async (user) => {
  user.watchRequests();
  await user.page.route("**/v1/info", (route) =>
    route.request().postDataJSON().constraint_types
      ? route.fulfill({ json: { results: [{ variants: ["unheard", "thermo"] }] } })
      : route.continue(),
  );
  await user.visit("sudoku");
  await user.click("New");
  await user.field("Size").selectOption("6");
  await user.field("Variant").selectOption({ label: "Unheard" });
  await user.field("Variant").selectOption({ label: "Thermo" });
  await user.click("Make it");
  await user.sees("rise from its bulb");
  assert.equal(await user.count(".cell"), 36);
});

scenario("sudoku: a Latin square has its usual size, and the givens asked for", async (user) => {
  await user.visit("sudoku");
  await user.click("New");
  await user.field("Variant").selectOption({ label: "Futoshiki" });
  await user.field("Givens").fill("lots");
  await user.click("Make it");
  await eventually(() => user.field("Givens").getAttribute("aria-invalid"), "true");
  await user.field("Givens").fill("7");
  await user.click("Make it");
  await user.sees("points to the smaller");
  assert.equal(await user.count(".cell"), 25);
  assert.equal(await user.count(".cell.given"), 7);
});

scenario("sudoku: one of another size is generated and solved", async (user) => {
  await user.visit("sudoku");
  await user.click("New");
  await user.field("Size").selectOption("12");
  await user.click("Make it");
  await eventually(() => user.count(".cell"), 144);
  const made = await user.grid();
  await user.click("Solve");
  await user.sees("This is the only solution.");
  assert.equal(await cellsOf(user), solutionOf(made));
});

scenario(
  "sudoku: givens are typed or pasted into an empty grid, and corrected later",
  async (user) => {
    const type = (text) => user.page.keyboard.type(text);
    async function startEmpty(side) {
      await user.click("New");
      await user.field("Start with").selectOption("An empty grid");
      await user.field("Size").selectOption(side);
      await user.click("Make it");
      await user.sees("0 givens");
    }
    await user.visit("sudoku");
    await startEmpty("12");
    await startEmpty("4");
    await type("1 .20409");
    await user.press("Backspace", "Backspace");
    await type("40000104..1");
    assert.equal(await user.grid(), "1..2/.4../..1./4..1");
    await user.click("Download");
    assert.match(String((await user.download("Download")).contents), /1 ?\. ?\. ?2/);
    await user.click("Play");
    await user.sees("No solution.");
    await user.write(1, 2, "2");

    await user.click("Edit givens");
    await user.write(1, 4, "4");
    await user.write(3, 3, "4");
    await user.click("Play");
    await user.sees("This puzzle has 2 solutions.");
    assert.equal(await user.grid(), "12.4/.4../..4./4..1");
    assert.equal(await user.cellsWith(".given"), "r1c1 r1c4 r2c2 r3c3 r4c1 r4c4");

    const line =
      ".19..6..3..7...5..3...5...9....6.9..4..9.7..1..3.8....2...3...7..6...2..1..2..86.";
    await startEmpty("9");
    await user.page.context().grantPermissions(["clipboard-write"]);
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), line);
    await user.press("Control+v");
    await user.sees("26 givens. One solution.");
    await user.click("Play");
    await user.button("Hint").waitFor();
    assert.equal(await cellsOf(user), line);
  },
);

scenario("sudoku: erasing restores marks, and keys work after every button", async (user) => {
  await user.visit("sudoku");
  await user.click("Fill in marks");
  const marks = () => user.page.locator(".marks").allTextContents();
  const before = await marks();
  await user.press("ArrowDown");
  assert.equal(await user.cellsWith(".cursor"), "r2c1");
  await user.press("ArrowUp", "8");
  assert.equal(await user.cell(2, 1).textContent(), "6");
  await user.click("Erase");
  assert.deepEqual(await marks(), before);

  // One clash, and two digits that break no rule.
  await user.press("8", "ArrowDown", "ArrowRight", "7");
  await user.write(9, 9, "4");
  await user.click("Check");
  await user.sees("3 mistakes");
  assert.equal(await user.cellsWith(".wrong"), "r1c1 r2c2 r9c9");
  await user.press("Backspace");
  assert.equal(await user.cellsWith(".wrong"), "r1c1 r2c2");

  await user.button("Start again").press("Enter");
  await user.press("ArrowUp", "4");
  await user.button("Explain").press("Enter");
  await user.sees("Step 1 of");
  await user.press("5");
  assert.equal(await user.cell(8, 9).textContent(), "5");
  await user.click("Start again");
  await user.click("Hint");
  await user.sees("Write it in");
  await user.write(1, 1, "5");
  assert.equal(await user.cell(1, 1).textContent(), "5");
});

scenario("sudoku: dots lie over the ruling, and outside clues have room", async (user) => {
  await user.visit("sudoku");
  const clues = "skyscraper 3: r1c1-r1c5\nskyscraper 2: r1c2-r5c2\ndifference: r3c3 r3c4";
  await user.open(`${".....\n".repeat(5)}rule: noboxes\n${clues}`);
  await user.sees(/Each row and column holds 1 to 5 once\..*white dot/);
  assert.equal(await user.page.locator(".grid .region").getAttribute("d"), "");
  assert.equal(await user.count('.region ~ .solid [fill="hsl(0 0% 100%)"] circle'), 1);
  const room = await user.page.locator(".scroller").boundingBox();
  const corner = await user.cell(1, 1).boundingBox();
  assert.equal(await user.page.locator('.solid text[x="-0.5"]').textContent(), "3");
  assert(corner.x - room.x >= corner.width, "there is a cell's room left of the grid");
  assert(corner.y - room.y >= corner.height, "there is a cell's room above the grid");

  await user.write(1, 1, "5");
  await eventually(clashesOf(user), "r1c1");
});
