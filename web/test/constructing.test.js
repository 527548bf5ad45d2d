/** The editor keeps a constructor's work: typed letters, clues and word lists. */
import assert from "node:assert/strict";
import { cruxel, eventually, mainFlow, PHONE, scenario } from "./harness.js";

async function edit(user, text) {
  await user.visit("editor");
  await user.open(text);
}

async function exported(user) {
  await user.click("Download");
  return (await user.download("Download")).contents.toString();
}

async function useOnly(user, words) {
  await user.field("Word list").check();
  await user.field("Start from").selectOption("");
  await user.field("More words").fill(words.replaceAll(" ", "\n"));
  await user.field("Fill").check();
}

const clueLines = async (user) => (await exported(user)).match(/^clue.*/gm) ?? [];
const type = (user, text) => user.page.keyboard.type(text);

mainFlow("constructing: phrases and blocks do no damage, while no search answers", async (user) => {
  user.watchRequests();
  await edit(user, "kind: crossword\n......\n......\n......");
  await user.page.route("**/v1/{info,explain,suggest,solve}", () => undefined);
  await user.click("Fill the grid");
  await user.cell(1, 1).click();
  await type(user, "hot dogs and");
  assert.equal(await user.grid(), "HOTDOG/....../......");
  await user.sees("“HOT DOGS AND” is too long for 1 Across.");
  await user.press("Control+z");
  assert.equal(await user.grid(), "....../....../......");
  await user.press("Home");
  await type(user, "hot dog bun  x");
  assert.equal(await user.grid(), "HOTDOX/....../......");
  await type(user, "y");
  assert.equal(await user.grid(), "HOTDOX/.....Y/......");

  await user.write(3, 6, ".");
  await user.sees("This block would erase your H in row 1, column 1.");
  assert.equal(await user.grid(), "HOTDOX/.....Y/......");
  await user.click("Set it anyway");
  await user.write(1, 6, ".");
  await user.sees("This block would erase your X in row 1, column 6.");
  await user.press(".");
  assert.equal(await user.grid(), "#OTDO#/.....Y/#....#");
});

scenario("constructing: a clue leaves with its word, and comes back with it", async (user) => {
  await edit(user, "CAT#\n####\nDOG#\nlocked: none\nclue 1A: Purrer\nclue 2A: Barker");
  await useOnly(user, "emu fox");
  await user.click("Fill again");
  await user.sees("2 clues set aside");
  assert.deepEqual(await clueLines(user), []);

  await user.cell(3, 1).click();
  await type(user, "cat");
  assert.deepEqual(await clueLines(user), ["clue 2A: Purrer"]);
  await user.page.reload();
  await user.field("Clues").check();
  await user.page.getByText("1 clue set aside").click();
  await user.click("Use for 1 Across");
  assert.deepEqual(await clueLines(user), ["clue 1A: Barker", "clue 2A: Purrer"]);

  // One that is written for an empty entry belongs to the first word that fills it.
  await user.open("kind: crossword\n...\n###\nCAT");
  await user.field("Clues").check();
  await user.field("1 Across ···").fill("Beast");
  await user.field("Fill").check();
  await user.click("Fill the grid");
  await user.sees("The grid is full.");
  assert.deepEqual(await clueLines(user), ["clue 1A: Beast"]);
  await user.click("Fill again");
  await user.sees("1 clue set aside");
});

scenario(
  "constructing: bars, italics, enumerations and links are edited, and exported in order",
  async (user) => {
    await edit(user, "kind: crossword\nHOTDOG\nICEAGE");
    await user.field("Bars").check();
    const { width, height } = await user.cell(1, 1).boundingBox();
    for (const column of [1, 2, 3])
      await user.cell(2, column).tap({ position: { x: width / 2, y: height / 8 } });
    await user.field("Letters").check();
    await user.write(1, 3, "|");

    await user.field("Clues").check();
    await user.field("4 Across AGE").click();
    await type(user, "Epoch");
    await user.field("1 Across HOT").click();
    await type(user, "Snack in ");
    await user.click("Italic");
    await type(user, "Jaws");
    await user.field("Link another entry").selectOption("2A");
    await user.field("Enumeration").pressSequentially("3,3");
    const text = await exported(user);
    assert.match(text, /^bars: r1c1B r1c2B r1c3R r1c3B r1c4B r1c5B r1c6B r2c3R$/m);
    assert.deepEqual(text.match(/^clue.*/gm), [
      "clue 1A 2A (3,3) html: Snack in <i>Jaws</i>",
      "clue 4A: Epoch",
    ]);
    await user.click("Unlink");
    await user.field("2 Across DOG").waitFor();
  },
  PHONE,
);

scenario(
  "constructing: a selection gets another fill or none, and no banned word",
  async (user) => {
    await edit(user, "CAT#DOGS\n########\nEMU#FOXY\nlocked: 3A 4A");
    await useOnly(user, "cat;100 cot;10 dogs digs");
    await user.cell(1, 2).click();
    await user.press("Shift+ArrowRight");
    for (const word of ["COT", "CAT"]) {
      await user.click("Fill the selection");
      await eventually(user.grid, `${word}#DOGS/########/EMU#FOXY`);
    }
    await user.cell(1, 3).click();
    await user.press("Shift+ArrowRight");
    await user.click("Fill the selection");
    await user.sees("There is no other fill of this selection");

    await user.field("Word list").check();
    await user.field("Never use").fill("yak cat/elk\tgnu|owl");
    await user.field("Fill").check();
    await user.click("Fill the selection");
    await eventually(user.grid, "COT#DOGS/########/EMU#FOXY");

    await user.cell(1, 5).click();
    await user.page.getByLabel("Score").fill("85");
    await user.click("Ban");
    await eventually(user.grid, "COT#DIGS/########/EMU#FOXY");
    await user.field("Word list").check();
    await user.field("More words").press("Control+End");
    await type(user, "\nape");
    await user.field("Fill").check();
    await user.cell(3, 1).click();
    await user.click("Ban");
    await user.sees("Banned, but kept until you release them: EMU.");
    await user.cell(3, 3).click({ modifiers: ["Shift"] });
    await user.click("Release the selection");
    await user.click("Fill the selection");
    await eventually(user.grid, /APE#FOXY$/);
    await user.field("Word list").check();
    assert.match(await user.field("More words").inputValue(), /^dogs;85$/m);
    assert.match(await user.field("Never use").inputValue(), /^DOGS$/m);
  },
);

scenario(
  "constructing: a suggestion reworks its corner, and typed letters are exported",
  async (user) => {
    const pattern = "...#.../...#.../......./##...##/......./...#.../...#...";
    const [, full] = cruxel(["solve", pattern, "--seed", "1", "--format", "line"])
      .trim()
      .split("\t");
    await edit(user, `${full.replaceAll("/", "\n")}\nlocked: r7c7`);
    assert.equal(await user.cellsWith(".open:not(.pencilled)"), "r7c7");
    const suggestion = user.page.locator(".suggestions button").first();
    const [word] = (await suggestion.textContent()).split(" ");
    await suggestion.click();
    await eventually(async () => (await user.grid()).slice(0, 3), word);
    const reworked = await user.grid();
    assert.deepEqual(reworked.split("/").slice(5), full.split("/").slice(5));
    assert.match(cruxel(["check", pattern, reworked, "--format", "line"]), /^correct/);

    const text = await exported(user);
    assert.match(text, /^locked: 1A r7c7$/m);
    await user.click("Release");
    await user.write(7, 7, "Delete");
    assert.match(await exported(user), /^locked: none$/m);
  },
);

scenario("constructing: several lists are used at once, and none is an error", async (user) => {
  await edit(user, "kind: crossword\n...#....\n########");
  await user.field("Word list").check();
  await user.field("Start from").selectOption("");
  await user.sees("“Only my own words” needs some");
  await user.field("Fill").check();
  await user.sees("“Only my own words” needs some");
  assert(await user.button("Fill the grid").isDisabled());

  await user.field("Word list").check();
  for (const [name, words] of Object.entries({ "threes.dict": "zzt", "fours.dict": "qxqx" })) {
    await user.pick(name, words);
    await user.sees(name);
  }
  await user.field("Never use").fill(Array.from({ length: 300 }, (_, n) => `w${n}`).join(" "));
  await user.field("Fill").check();
  await user.click("Fill the grid");
  await eventually(user.grid, "ZZT#QXQX/########");

  // The personal list goes out and comes in as the command's file.
  const heading = "# cruxel personal word list, version 1\n";
  const take = (lines) =>
    user.page.locator("section input[type=file]").setInputFiles({
      name: "personal.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(heading + lines),
    });
  await user.field("Word list").check();
  await user.field("More words").fill("ice cream;70;Cone filler\nemu");
  await user.field("Never use").fill("yak, gnu");
  await take("gnu;101");
  await user.sees("Line 2 is neither");
  await take("icecream;90\r\nGnu;20\r\nhot dog;ban\r\n");
  await user.sees("Imported 3 words.");
  const { contents } = await user.download("Export the list");
  const listed = cruxel(["words", "EMU", "--personal", "-", "--format", "line"], contents);
  assert.equal(listed, "EMU\t50\n");
  assert.equal(
    contents.toString(),
    `${heading}ice cream;90\nemu;50\nGnu;20\nYAK;ban\nHOT DOG;ban\n`,
  );
});

scenario(
  "constructing: clues are offered from the dictionary and from earlier drafts",
  async (user) => {
    await edit(user, "kind: crossword\ntitle: Last week\nCAT#\n####\nclue 1A html: <i>Felix</i>");
    await user.open("kind: crossword\nCAT#OBOE\n########\n......##\n########\nICECREAM");
    await user.cell(3, 1).click();
    await type(user, "yo-yo ma");
    await user.field("Clues").check();
    await user.field("1 Across CAT").click();
    await user.click("Felix Last week");
    await user.field("2 Across OBOE").click();
    const [definition] = cruxel(["clues", "oboe", "--format", "json"])
      .split("\n", 1)
      .map(JSON.parse);
    await user.button(`${definition.clue} Dictionary`).waitFor();
    await user.field("4 Across ICECREAM").fill("Cone filler");
    await user.click("Add missing clues");
    await user.sees(/\d clues? added/);
    await user.click("Add enumerations");
    await user.sees("4 enumerations added");
    await user.field("3 Across YOYOMA").fill("Cellist");
    assert.deepEqual(await clueLines(user), [
      "clue 1A (3) html: <i>Felix</i>",
      `clue 2A (4): ${definition.clue}`,
      "clue 3A (2-2,2): Cellist",
      "clue 4A (3,5): Cone filler",
    ]);

    await user.field("2 Across OBOE").fill("An oboe");
    await user.field("Enumeration").fill("5");
    await user.sees("This clue has its own answer in it.");
    await user.sees("The enumeration does not add up");
  },
);

scenario(
  "constructing: the spelling, the family setting and dupes reach the engine",
  async (user) => {
    await edit(user, "kind: crossword\nHEROI.#COLO.R#CAT#CA.S");
    const offered = async (column) => {
      await user.cell(1, column).click();
      await user.page.locator(`section[aria-busy=false] .suggestions button`).first().waitFor();
      const chips = await user.page.locator(".suggestions button").allTextContents();
      return Object.fromEntries(chips.map((chip) => chip.split(" ")));
    };
    const before = [await offered(6), await offered(12), await offered(21)];
    assert(before[0].HEROIN && before[1].COLOUR < 30 && !before[2].CATS);
    await user.field("Word list").check();
    for (const label of [/British/, /Family/, /No two forms/])
      await user.page.getByLabel(label).click();
    await user.field("Fill").check();
    const after = [await offered(21), await offered(12), await offered(6)];
    assert(after[0].CATS && after[1].COLOUR > 60 && !after[2].HEROIN);
  },
);

scenario("constructing: a new draft is designed around its theme", async (user) => {
  await user.visit("editor");
  await user.click("New");
  await user.field("Start from").selectOption("barred");
  await user.field("Size").fill("7");
  await user.field("Symmetry").selectOption("mirror");
  await user.field("Most entries").fill("24");
  await user.field("Theme entries").fill("hot dogs");
  await user.click("Make it");
  await user.sees("The grid is full.");
  assert.equal(await user.count(".cell.open:not(.pencilled)"), 7);
  const info = JSON.parse(cruxel(["info", "--format", "json"], await exported(user)));
  assert(info.word_count <= 24 && info.cells.some(({ bar_right }) => bar_right));
  assert(info.slots.some(({ entry }) => entry === "HOTDOGS"));
  assert.match(info.symmetry, /mirror|rotational/);
});

scenario("constructing: clues show and keep the numbers that they mention", async (user) => {
  const clues =
    "clue 7A: Foe of 7- and 9-Across, in 3D\nclue 9A: One\nclue 9A html: See <i>7 across</i>";
  await edit(user, `..#\n###\nCAT\n###\nDOG\nnumbers: r1c1:4 r3c1:7 r5c1:9\n${clues}`);
  await user.field("Clues").check();
  const shown = () => user.page.locator(".styled-input").allInnerTexts();
  assert.deepEqual(await user.page.locator(".corner").allInnerTexts(), ["4", "7", "9"]);
  assert.equal(await user.field("7 Across CAT").innerText(), "Foe of 7- and 9-Across, in 3D");
  assert.equal(await user.field("9 Across DOG").count(), 2);

  await user.field("Details").check();
  await user.field("Symmetry of new blocks").selectOption("none");
  await user.field("Clues").check();
  await user.write(1, 1, ".");
  await user.sees("The references in 2 clues were renumbered.");
  assert.deepEqual(await shown(), ["Foe of 1- and 2-Across, in 3D", "See 1 across"]);
  await user.write(5, 1, "l");
  await user.sees("This clue mentions DOG, which has left its place.");
  await user.write(5, 1, "d");
  await user.write(1, 1, ".");
  assert.deepEqual(await clueLines(user), [
    "clue 2A: Foe of 2- and 3-Across, in 3D",
    "clue 3A html: See <i>2 across</i>",
  ]);
});

scenario("constructing: a clue takes only plain text, however it arrives", async (user) => {
  await edit(user, "CAT\n###\nDOG");
  await user.field("Clues").check();
  const [cat, dog] = [user.field("1 Across CAT"), user.field("2 Across DOG")];
  const session = await user.page.context().newCDPSession(user.page);
  await cat.click();
  for (const text of ["p", "pu"])
    await session.send("Input.imeSetComposition", { text, selectionStart: 9, selectionEnd: 9 });
  for (const text of ["Pur", "r\n<b>", "\n", "Big "])
    await session.send("Input.insertText", { text });

  const items = [
    { mimeType: "text/html", data: "<h1>bad</h1><p>barker</p>" },
    { mimeType: "text/plain", data: "bad\nbarker" },
  ];
  const { x, y, width } = await dog.boundingBox();
  const drag = { x: x + width - 20, y: y + 20, data: { items, dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, ...drag });
  await eventually(() => dog.innerHTML(), "Big bad barker");
  assert.deepEqual(await clueLines(user), ["clue 1A: Purr <b>", "clue 2A: Big bad barker"]);
});

scenario("constructing: a grid that cannot be filled still offers what fits", async (user) => {
  await edit(user, "kind: crossword\n.........\n#########\n.........");
  await useOnly(user, "emu fox");
  await user.cell(1, 1).click();
  await type(user, "o x.e");
  await user.write(1, 7, ".");
  await user.cell(1, 5).click();
  await user.sees("No word here leads to a full grid.");
  await user.sees("Their crossings are not checked.");
  assert.equal(await user.count(".unproved button"), 1);
  await user.page.locator(".unproved button").click();
  await eventually(user.grid, "OX#EMU#../#########/..#...#..");
  await user.field("Clues").check();
  await user.click("Add enumerations");
  await user.sees("OX (1,1)");
});
