/** Playing fill-ins and crosswords. */
import assert from "node:assert/strict";
import { eventually, mainFlow, PHONE, safeguard, scenario } from "./harness.js";

safeguard(
  "fill-in: tap a slot and then a word, and the hidden word appears",
  async (user) => {
    await user.visit("fillin");
    const hidden = () => user.page.locator(".hidden-word [aria-hidden]").textContent();
    const place = async (row, column, word) => {
      await user.cell(row, column).tap();
      await user.page.getByRole("button", { name: word }).tap();
    };
    await place(2, 1, "LEMON");
    await user.click("Check");
    await eventually(async () => (await user.count(".wrong")) > 0, true);
    await user.click("Undo");

    await place(3, 1, "OLIVE");
    assert.equal(await hidden(), "LI");
    assert.equal(await user.page.locator(".word-list s").textContent(), "OLIVE (used)");
    const rest = [
      [1, 2, "ORANGE"],
      [3, 3, "PEAR"],
      [5, 6, "MELON"],
      [7, 2, "BANANA"],
      [2, 5, "GRAPE"],
      [2, 8, "LEMON"],
      [9, 4, "MANGO"],
    ];
    for (const move of rest) await place(...move);
    await user.sees("Solved.");
    assert.equal(await hidden(), "LIME");
  },
  PHONE,
);

scenario(
  "fill-in: one is made, explained and solved, as are rules with no flat grid",
  async (user) => {
    await user.visit("fillin");
    await user.click("New");
    await user.field("Size").selectOption("7");
    await user.click("Make it");
    await eventually(() => user.count(".cell"), 49);
    await user.click("Explain");
    await user.sees("Step 1 of");
    await user.field("Step").press("End");
    // The first step of a new puzzle may only rule out words, but the last one fills a cell.
    await eventually(async () => (await user.count(".settled")) > 0, true);
    const explained = await user.grid();
    await user.click("Solve");
    await user.sees("This is the only solution.");
    assert.equal(await user.grid(), explained);

    await user.open("H1(1),V1(1)\nH1(3),V1(3)\nH1(2),A\n\nCAT, COT");
    await user.click("CAT");
    assert.equal(await user.grid(), "CAT/C.T");
    await user.click("Hint");
    await user.click("Write it in");
    await user.sees("Solved.");
  },
);

mainFlow(
  "crossword: answers are hidden, typed across and down, checked and hinted",
  async (user) => {
    await user.visit("crossword");
    await user.sees("Pet that purrs");
    assert.equal(await user.grid(), "##.../#..../...../....#/...##");
    await user.click("1 Fresh from the wash");
    await user.press(..."clear");
    await user.click("Check");
    await user.sees("1 mistake");
    await user.cell(5, 3).locator("input").press("Backspace");
    await user.press("n");
    await user.press("Enter", ..."aunt");
    assert.equal(await user.grid(), "##CA./#.LU./..EN./..AT#/..N##");
    await user.click("Hint");
    await user.click("Write it in");
    assert.equal(await user.grid(), "##CAT/#.LU./..EN./..AT#/..N##");
    await user.click("5 Place for a match or a concert");
    await user.click("Hint");
    await user.sees("Letter 1 of 5 across is A.");
    await user.click("Solve");
    await eventually(user.grid, "##CAT/#GLUE/ARENA/GOAT#/OWN##");

    await user.open("É[STAR]\nAT\nclue 1A: One");
    await user.cell(1, 1).locator("input").focus();
    await user.press("e", "s", "Enter", "a", "t");
    await user.sees("Solved.");
  },
);

scenario(
  "crossword: a new one has every clue, and a bare grid is filled step by step",
  async (user) => {
    await user.visit("crossword");
    await user.click("New");
    await user.field("Size").selectOption("5");
    await user.field("Level").selectOption("medium");
    await user.click("Make it");
    await user.page.locator("h1 .badge", { hasText: "medium" }).waitFor();
    await eventually(() => user.count(".clues li"), 10);
    assert.doesNotMatch(await user.page.locator(".clues").textContent(), /Unscramble/);

    await user.open("CAT\nZ##\nQ##");
    await user.sees(/feline/i);
    await user.sees("Unscramble CQZ");

    await user.click("New");
    await user.field("Style").selectOption("freeform");
    await user.field("Words").fill("heron; Grey wader\nzorblet");
    await user.click("Make it");
    await user.sees("Grey wader");
    await user.sees("Unscramble BELORTZ");

    await user.open("CAT\n...\n...");
    await user.click("Explain");
    await user.field("Step").press("End");
    assert.match(await user.grid(), /^CAT\/[A-Z]{3}\/[A-Z]{3}$/);
  },
);

scenario("crossword: a Hebrew grid and its arrow keys run from right to left", async (user) => {
  await user.visit("crossword");
  await user.open("שלום\nן###\nclue 1A: ברכה\nclue 1D: בפה");
  const [first, second] = [
    await user.cell(1, 1).boundingBox(),
    await user.cell(1, 2).boundingBox(),
  ];
  assert.ok(first.x > second.x);
  await user.cell(1, 2).click();
  await user.press("ArrowLeft");
  assert.equal(await user.cellsWith(".cursor"), "r1c3");
});

scenario("crossword: IJ and a syllable are typed into one cell", async (user) => {
  await user.visit("crossword");
  for (const [puzzle, keys, grid] of [
    ["language: nl\nRĲST\nE###", "rijst", "RĲST/.###"],
    ["[वि][द्या]लय\nष###", "विद्याल", "विद्याल./.###"],
  ]) {
    await user.open(`${puzzle}\nclue 1A: One\nclue 1D: Two`);
    await user.cell(1, 2).click();
    await user.press("Home");
    await user.page.keyboard.type(keys);
    assert.equal(await user.grid(), grid);
  }
});

scenario("crossword: linked clues, a clue's own cells and a rebus are played", async (user) => {
  const type = (text) => user.page.keyboard.type(text);
  const clue = () => user.page.locator(".current-clue [role=status]").textContent();
  await user.visit("crossword");
  await user.open(`[STAR]LIT
#A#O
#P#P
clue 1A 3D (7,3): Roof by night
clue 2D: Circuit
clue 3D: See 1
clue down "X" r3c2 r2c2 r1c2: Friend, rising`);
  await user.click("Rebus");
  await type("star\nlit top");
  assert.equal(await user.grid(), "STARLIT/#.#O/#.#P");
  assert.equal(await user.cellsWith(".slot"), "r1c1 r1c2 r1c3 r1c4 r2c4 r3c4");
  await user.click("3 See 1");
  assert.match(await clue(), /Roof by night/);
  await user.click("X Friend, rising");
  assert.match(await clue(), /Friend, rising/);
  await type("pal");
  await user.sees("Solved.");

  await user.open("CAT\nARE\nbars: r1c1B r2c2R\nclue 1A: Pet\nclue 4A: Argon");
  await type("cat\nar\n");
  assert.equal(await user.grid(), "CAT/AR.");
  assert.equal(await user.cellsWith(".slot"), "r1c2 r2c2");
});

scenario("crossword: one without its answers is never checked or solved", async (user) => {
  await user.visit("crossword");
  await user.open("...\n.#.\n...\nclue 1A: Pet\nclue 3A: Gift\nclue 1D: Bed\nclue 2D: Small");
  await user.sees("cannot be checked");
  await user.page.keyboard.type("cat\nwry\ncow\ntoy");
  await user.sees("The grid is full.");
  assert.equal(await user.page.getByText(/^(Solved.*|Solve|Hint|Check)$/).count(), 0);
});

/** Wholly on the screen, and with nothing over it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const ends = [top + 2, top + height - 2].map((y) =>
      document.elementFromPoint(left + width / 2, y),
    );
    return ends.every((found) => element.contains(found));
  });

scenario(
  "on a small phone, a fill-in's words, a conflict, the cursor and the finish are in view",
  async (user) => {
    await user.page.setViewportSize({ width: 375, height: 667 });
    const shows = (locator) => eventually(() => isInView(locator), true);
    await user.visit("fillin");
    await shows(user.button("ORANGE"));
    await user.button("ORANGE").tap();
    await user.cell(2, 1).tap();
    await user.button("LEMON, does not fit").tap();
    await shows(user.page.getByText("LEMON does not fit: L meets O."));
    assert.equal(await user.cellsWith(".clash"), "r1c1");
    assert.match(await user.grid(), /^ORANGE#.\/\.#/);

    await user.cell(7, 2).tap();
    await user.button("ORANGE, used").tap();
    await shows(user.page.getByText("ORANGE is already in the grid."));
    await user.press("ArrowRight", "ArrowRight", "ArrowDown", "End");
    await shows(user.cell(9, 4));
    await shows(user.button("MANGO"));

    await user.visit("crossword");
    await user.sees("Pet that purrs");
    await user.page.keyboard.type("cat\nglue\narena\ngoat\now");
    await shows(user.cell(5, 3));
    await user.press("n");
    await shows(user.page.getByText("Solved."));
  },
  PHONE,
);
