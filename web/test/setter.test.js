/** The sudoku setter's view. */
import assert from "node:assert/strict";
import { cruxel, eventually, mainFlow, PHONE, scenario } from "./harness.js";

const EMPTY = "kind: sudoku\n....\n....\n....\n....\n";
const infoOf = (text, ...flags) => JSON.parse(cruxel(["info", "--format=json", ...flags], text));
const TYPES = infoOf(EMPTY, "--constraint-types").constraint_types;

const spotOf = (name) => name.match(/[\d.]+/g).map(Number);

/** The view with a puzzle open, and the last text that it has sent to the engine. */
async function setterOf(user, puzzle = EMPTY) {
  const { page } = user;
  let sent = "";
  page.on("request", (request) => {
    const { input = "", ...options } = request.postDataJSON() ?? {};
    const isReview = request.url().endsWith("/info") && Object.keys(options).length === 0;
    if (isReview && !input.includes("===")) sent = input;
  });
  user.watchRequests();
  await user.visit("setter");
  await user.open(puzzle);
  const menu = page.locator(".tool-menu");
  await menu.locator("[value=thermo]").waitFor({ state: "attached" });
  return {
    /** The lines below the grid, but for those that the engine has refused. */
    lines: () => sent.split("\n").filter((line, index) => index > 0 && line.includes(":")),
    verdict: () => page.locator(".verdict").innerText(),
    take: (name) =>
      page.viewportSize().width === PHONE.viewport.width
        ? menu.selectOption(name)
        : page.$eval(`.palette [value="${name}"]`, (radio) => radio.click()),
    /** Places in a 4×4 grid as pixels. "r1c1.4" is near the right side of r1c1. */
    async pointsOf(names) {
      const { x, y, width, across } = await page.$eval("[role=grid]", (grid) => {
        grid.scrollIntoView({ block: "nearest" });
        return { ...grid.getBoundingClientRect().toJSON(), across: grid.children.length };
      });
      const pixel = (place) => ((place - 0.5 + (across - 4) / 2) * width) / across;
      return names.split(" ").map((name) => {
        const [row, column] = spotOf(name);
        return { x: x + pixel(column), y: y + pixel(row) };
      });
    },
  };
}

/** Each makes a stroke through places, which is a tap if there is one. */
const HANDS = {
  mouse: (user, setter) => async (names) => {
    const { mouse } = user.page;
    const [first, ...rest] = await setter.pointsOf(names);
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
  },

  touch: (user, setter) => async (names) => {
    const session = await user.page.context().newCDPSession(user.page);
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, ...rest] = await setter.pointsOf(names);
    await send("touchStart", first);
    for (const point of rest) await send("touchMove", point);
    await send("touchEnd");
  },

  /** The arrows cannot slant, so a slanting stroke is a tap on each cell. */
  keyboard: (user) => async (names) => {
    const spots = names.split(" ").map((name) => spotOf(name).map(Math.round));
    const slants = spots.some(
      ([r, c], at) => at && r !== spots[at - 1][0] && c !== spots[at - 1][1],
    );
    const isDrag = spots.length > 1 && !slants;
    const ring = ((await user.count("[role=row]")) - 4) / 2;
    let here = spotOf(await user.cellsWith(".cursor")).map((place) => place - ring);
    await user.page.locator(".cursor input").focus();
    for (const [index, spot] of spots.entries()) {
      if (isDrag && index === 1) await user.page.keyboard.down("Shift");
      const keys = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
      await user.press(
        ...keys(spot[0] - here[0], "ArrowUp", "ArrowDown"),
        ...keys(spot[1] - here[1], "ArrowLeft", "ArrowRight"),
        ...(isDrag ? [] : ["Space"]),
      );
      here = spot;
    }
    if (isDrag) await user.page.keyboard.up("Shift");
  },
};

/** A tool, its strokes, what is then typed, and the line that must come of it. */
const DRAWINGS = [
  ["thermo", ["r1c1 r2c2 r2c3"], "", "thermo: r1c1 r2c2 r2c3"],
  ["renban", ["r4c1 r4c4 r4c3"], "", "renban: r4c1 r4c2 r4c3"],
  ["cage", ["r1c3 r1c4 r2c4 r2c3"], "10", "cage 10: r1c3 r1c4 r2c4 r2c3"],
  ["clone", ["r1c1 r1c2", "r3c3"], "", "clone: r1c1 r1c2 / r3c3 r3c4"],
  ["difference", ["r3c1.4"], "", "difference: r3c1 r3c2"],
  ["greater", ["r4c4 r3c4"], "", "greater: r4c4 r3c4"],
  ["odd", ["r1c1 r1c3", "r1c2"], "", "odd: r1c1 r1c3"],
  ["quad", ["r2.4c2.4"], "14", "quad 1 4: r2c2"],
  ["sandwich", ["r5c2"], "0", "sandwich 0: r4c2 r3c2 r2c2 r1c2"],
  ["littlekiller", ["r0.2c1.2"], "6", "littlekiller 6: r1c2 r2c3 r3c4"],
];

for (const [name, handOf] of Object.entries(HANDS))
  scenario(
    `each geometry is drawn by ${name}`,
    async (user) => {
      const setter = await setterOf(user);
      const stroke = handOf(user, setter);
      const type = async (keys) => {
        for (const key of keys)
          await (name === "touch" ? user.page.tap(`.keypad :text-is("${key}")`) : user.press(key));
      };
      for (const [tool, strokes, keys] of DRAWINGS) {
        await setter.take(tool);
        for (const places of strokes) await stroke(places);
        await type(keys);
      }
      await setter.take("Regions");
      await stroke("r2c2 r2c3");
      await stroke("r1c3 r1c2");
      await setter.take("Pencil marks");
      await stroke("r4c4");
      await type("31");
      await setter.take("Digits");
      await stroke("r2c1");
      await type("3");
      await eventually(setter.lines, [
        "regions: 1 2 2 2 1 1 1 2 3 3 4 4 3 3 4 4",
        ...DRAWINGS.map((drawing) => drawing.at(-1)),
        "marks r4c4: 1 3",
      ]);
      await eventually(() => user.cellsWith(".given"), "r3c2");
      await eventually(setter.verdict, /No solution/);
      assert.equal(await user.count(".refusal"), 0);
    },
    name === "touch" ? PHONE : undefined,
  );

/** The cells to tap for each geometry, counted from the ring around the grid, and any keys. */
const TAPS = {
  line: "r2c2 r2c3 r2c4",
  area: "r2c2 r2c3",
  copy: "r2c2 Enter r4c4",
  cells: "r3c3",
  corner: "r3c3",
  "row-or-column": "r1c2",
  diagonal: "r1c1",
};

/** It runs in the page, as a round trip for each of so many steps would be slow. */
async function placeEach(placings) {
  const find = (selector) => document.querySelector(selector);
  const press = (key) =>
    find(".cursor input").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  for (const { name, taps, needsValue } of placings) {
    await find(`.palette [value="${name}"]`).click();
    for (const tap of taps.split(" ")) {
      const [row, column] = tap.match(/\d/g) ?? [];
      if (row) await find(`[role=row]:nth-child(${row}) > :nth-child(${column}) input`).focus();
      await press(row ? " " : tap);
    }
    if (needsValue) await find(".keypad :nth-child(2)").click();
  }
}

scenario("every type in the engine's list can be placed", async (user) => {
  const setter = await setterOf(user, `${EMPTY}sandwich 0: r1c4-r4c4`);
  // A side holds one mark, so each takes its own.
  const sides = [2, 3, 4, 5].flatMap((row) => [2, 3, 4].map((column) => `r${row}c${column}`));
  const placingOf = ({ name, geometry, parameter }) => ({
    name,
    taps: TAPS[geometry] ?? sides.pop(),
    needsValue: parameter?.required,
  });
  const hasPattern = ({ parameter }) => parameter?.type === "pattern";
  const clues = TYPES.filter(({ geometry }) => geometry !== "grid");
  await user.page.evaluate(placeEach, clues.filter((type) => !hasPattern(type)).map(placingOf));
  for (const type of clues.filter(hasPattern)) {
    await user.page.evaluate(placeEach, [placingOf(type)]);
    await user.field("Pattern").fill(/ (.*):/.exec(type.example)[1]);
  }
  await user.field("Rules").click();
  await user.page.$$eval(".rule-list input", async (ticks) => {
    for (const tick of ticks) await tick.click();
  });
  await user.field("Boxes").selectOption("None");

  await eventually(() => setter.lines().length, TYPES.length + 1);
  const { constraints } = infoOf(EMPTY + setter.lines().join("\n"));
  assert.deepEqual(
    [...new Set(constraints.map(({ type }) => type))],
    ["rows", "columns", ...TYPES.map(({ name }) => name)],
  );
});

mainFlow("solutions and true candidates follow each change", async (user) => {
  const setter = await setterOf(user, `${EMPTY}cage 3: r1c1 r1c2`);
  await eventually(setter.verdict, "48 solutions");
  await user.field("blank, can be 3 4, Row 1, column 3").waitFor();
  for (const given of ["111", "133", "214", "231", "312", "334"]) await user.write(...given);
  await eventually(setter.verdict, "One solution");
  await eventually(user.grid, "1234/4312/2143/3421");

  await user.field("Study").click();
  await user.click("Rate");
  await user.sees(/Easy, rated/);
  await user.click("Find needless clues");
  await user.click("Remove r1c1=1");
  await eventually(() => user.cellsWith(".given"), "r1c3 r2c1 r2c3 r3c1 r3c3");

  await user.write(1, 4, "3");
  await eventually(setter.verdict, /No solution\s+.*row 1/i);

  await user.field("Clues").first().click();
  await user.button("Remove r1c4=3").waitFor();
  assert.equal(await user.count(".culprits li"), 1);

  // What the engine has not decided is never shown as decided.
  await user.page.route("**/v1/count", (route) =>
    route.fulfill({ json: { results: [{ status: "timeout", at_least: "1234" }] } }),
  );
  await user.click("Remove r1c4=3");
  await user.write(3, 3, "Backspace");
  await user.write(3, 1, "Backspace");
  await eventually(setter.verdict, "At least 1,234 solutions");
  await user.page.route("**/v1/solve", (route) =>
    route.fulfill({ json: { results: [{ status: "timeout" }] } }),
  );
  await user.write(1, 3, "Backspace");
  await eventually(setter.verdict, /^Not known/);
  await user.page.route("**/v1/*", () => undefined);
  await user.write(4, 4, "1");
  await eventually(() => user.cellsWith(".given"), "r2c1 r2c3 r4c4");
  assert.equal(await setter.verdict(), "Searching…");
});

scenario("a clue is changed, refused, mended and deleted, and nothing is lost", async (user) => {
  const setter = await setterOf(user, `${EMPTY}cage 7: r1c1 r1c2\nthermo: r1c1 r2c1 r3c1`);
  const stroke = HANDS.mouse(user, setter);
  await setter.take("Select");
  await stroke("r1c1");
  await stroke("r1c1");
  await user.click("Reverse");
  await eventually(setter.lines, ["cage 7: r1c1 r1c2", "thermo: r3c1 r2c1 r1c1"]);

  await setter.take("cage");
  await stroke("r1c2");
  await stroke("r1c2 r1c4 r2c4");
  await eventually(setter.verdict, /leaves out 1 refused/);
  await user.page.reload();
  await user.click(/Killer cage 7 r1c1.*at most 4 cells/);
  assert(await user.button("Try").isDisabled());
  await user.click("Change cells");
  await stroke("r2c4");
  await user.field("Sum").fill("10");
  const mended = ["cage 10: r1c1 r1c2 r1c3 r1c4", "thermo: r3c1 r2c1 r1c1"];
  await eventually(setter.lines, mended);
  await user.click("Delete");
  await eventually(setter.lines, mended.slice(1));
  await user.press("Control+z");
  await eventually(setter.lines, mended);

  await setter.take("sandwich");
  await stroke("r0c1");
  await user.press("5");
  await user.field("Rules").click();
  await user.field("Size").selectOption("5");
  await eventually(setter.lines, ["rule: noboxes", ...mended]);
  await user.field("Size").selectOption("4");
  await eventually(setter.lines, [...mended, "sandwich 5: r1c1 r2c1 r3c1 r4c1"]);

  await setter.take("Regions");
  await stroke("r1c2 r1c3");
  await eventually(setter.verdict, /regions are not finished\s+Region 1 has 5 cells/);
});

scenario("links round trip, and a puzzle goes to play and back", async (user) => {
  const puzzle = `kind: sudoku\ntitle: Knight <b>\nauthor: Ann\nnote: Enjoy.\n1...\n....\n....\n...4
regions: ABBBAAABCCDDCCDD\nrule: diagonal+\ncage 7: r1c3 r1c4\narrow: r2c1 r3c2 r3c3
clone: r1c1 r1c2 / r3c3 r3c4\nquad 1 2: r2c2\nsandwich 0: r1c1 r1c2 r1c3 r1c4\nmarks r2c2: 1 3\n`;
  const setter = await setterOf(user, puzzle);
  const stored = (text) => infoOf(text).puzzle.text;
  await user.click("Links");
  const links = [];
  for (const site of ["SudokuPad", "f-puzzles"])
    links.push(await user.field(`${site} link`).inputValue());
  await user.press("Escape");
  assert.deepEqual(links.map(stored), [puzzle, puzzle]);

  await user.open(`${EMPTY}regex 1.: r1c1 r1c2`);
  await user.click("Links");
  await user.sees("no way to show 'regex 1.: r1c1 r1c2'");
  await user.press("Escape");

  await user.open(links[0]);
  await user.click("Try");
  await user.button("Hint").waitFor();
  await user.click("Edit");
  await eventually(setter.verdict, /solution/);
  await user.click("Links");
  assert.equal(await user.field("f-puzzles link").inputValue(), links[1]);
  await user.press("Escape");
  await user.click("Add to worksheet");
  await user.page.waitForURL(/#worksheet/);
  await user.sees("Knight <b>");
});

scenario("several cells are typed into at once, and marks wait out a resize", async (user) => {
  const setter = await setterOf(user);
  const stroke = HANDS.mouse(user, setter);
  await stroke("r1c1");
  await user.page.keyboard.down("Shift");
  await stroke("r2c3");
  await user.page.keyboard.up("Shift");
  await user.press("4");
  assert.equal(await user.cellsWith(".given"), "r1c1 r2c3");
  await setter.take("Pencil marks");
  await stroke("r4c1");
  await user.press("1");
  await stroke("r4c1 r4c2");
  await user.press("1", "2", "3", "2");
  const marks = ["marks r4c1: 1 3", "marks r4c2: 1 3"];
  await eventually(setter.lines, marks);

  await user.field("Rules").check();
  await user.field("Boxes").selectOption("None");
  await user.field("Size").selectOption("6");
  await user.write(3, 3, "6");
  await user.field("Size").selectOption("4");
  await eventually(setter.lines, ["rule: noboxes", ...marks]);
  await user.field("Size").selectOption("6");
  await eventually(setter.lines, ["rule: noboxes", "marks r3c3: 6", ...marks]);
});
