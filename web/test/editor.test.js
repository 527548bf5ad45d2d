import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cruxel, eventually, mainFlow, scenario, wanted } from "./harness.js";

const PATTERN = "##.../#..../...../....#/...##";
const isFill = (pattern, grid) =>
  cruxel(["check", pattern, grid, "--format", "line"]).startsWith("correct");

async function edit(user, text) {
  await user.visit("editor");
  await user.open(text);
}

scenario("editor: blocks keep their symmetry, and letters run across and down", async (user) => {
  await user.visit("editor");
  await user.click("New");
  await user.field("Size").fill("five");
  await user.click("Make it");
  await eventually(() => user.field("Size").getAttribute("aria-invalid"), "true");
  await user.field("Size").fill("5x4");
  await user.click("Make it");
  await eventually(user.grid, "...../...../...../.....");

  await user.cell(1, 1).locator("input").focus();
  await user.press(...".stop", "Home", "Space", ..."sea", "Backspace");
  assert.equal(await user.grid(), "#STOP/.E.../...../....#");
  await user.field("Details").check();
  await user.field("Symmetry of new blocks").selectOption("mirror");
  await user.field("Blocks").check();
  await user.cell(3, 1).click();
  assert.equal(await user.grid(), "#STOP/.E.../#...#/....#");
  await user.click("Undo");
  assert.equal(await user.grid(), "#STOP/.E.../...../....#");
});

mainFlow("editor: a suggestion, a selection and then the grid are filled", async (user) => {
  await edit(user, PATTERN);
  await user.cell(1, 3).click();
  const suggestion = user.page.locator(".suggestions button").first();
  const [word] = (await suggestion.textContent()).split(" ");
  await suggestion.click();
  const typed = PATTERN.replace("...", word);
  assert.equal(await user.grid(), typed);

  await user.cell(4, 1).click();
  await user.press("Shift+ArrowDown", "Shift+ArrowRight");
  await user.click("Fill the selection");
  await eventually(user.grid, /^##\w{3}\/#\.{4}\/\.{5}\/\w\w\.\.#\/\w\w\.##$/);
  const partial = await user.grid();
  await user.cell(3, 3).click();
  await user.click("Fill the grid");
  await user.sees("The grid is full.");
  assert(isFill(partial, await user.grid()));
  await user.click("Clear the autofill");
  assert.equal(await user.grid(), typed);
});

scenario("editor: tight cells, the impossible corner and weak entries are marked", async (user) => {
  await edit(user, "Q..#.../...#.../...#...");
  await user.sees("This grid can be filled.");
  const heatOf = (cell) => cell.evaluate((each) => Number(each.style.getPropertyValue("--heat")));
  assert((await heatOf(user.cell(1, 2))) > 0.5 && (await heatOf(user.cell(2, 6))) < 0.1);

  await user.open("QX.#.../...#.../...#ZZT");
  await user.sees("The hatched slots are impossible.");
  const marked = await user.page.$$eval(".impossible", (cells) =>
    cells.map((cell) => cell.dataset.cell % 7),
  );
  assert(marked.length > 0 && (marked.every((at) => at < 3) || marked.every((at) => at > 3)));
  await user.button(/ZZT not in the list/).waitFor();

  await user.field("Word list").check();
  await user.field("More words").fill("zzt;10");
  await user.field("Fill").check();
  await user.button(/ZZT scores 10/).waitFor();
  assert.equal(await user.count(".cell.weak"), 3);
});

scenario("editor: a long fill shows progress and is cancelled", async (user) => {
  await edit(user, `kind: crossword\n${".........\n".repeat(9)}`);
  await user.click("Fill the grid");
  await user.sees(/^\d\.\d s$/);
  const isSolve = (request) => request.url().endsWith("/solve");
  const dropped = !wanted.site && user.page.waitForEvent("requestfailed", isSolve);
  await user.click("Cancel");
  await dropped;
  await eventually(user.isSearching, false);
  assert.doesNotMatch(await user.grid(), /\w/);
});

scenario("editor: a late fill never overwrites a grid that has changed", async (user) => {
  user.watchRequests();
  // The reply is held back, and comes even though its request has been given up.
  await user.page.addInitScript(() => {
    const realFetch = window.fetch;
    window.fetch = async (url, request) => {
      if (!url.endsWith("/solve")) return realFetch(url, request);
      const reply = await (await realFetch(url, { ...request, signal: undefined })).text();
      await new Promise((resolve) => (window.release = resolve));
      return new Response(reply);
    };
  });
  await edit(user, PATTERN);
  await user.click("Fill the grid");
  await user.page.waitForFunction(() => window.release);
  await user.cell(3, 1).click();
  await user.press("s");
  await user.page.evaluate(() => window.release());
  await user.sees("This grid can be filled.");
  assert.equal(await user.grid(), "##.../#..../S..../....#/...##");
});

scenario("editor: an own list outlives a reload, and a server that forgot it", async (user) => {
  await edit(user, "kind: crossword\nZ.\n..");
  await user.field("Word list").check();
  await user.field("Start from").selectOption("");
  await user.pick("mine.dict", "zq\nxj\nzx\nqj\n");
  await user.sees("mine.dict");
  await user.page.reload();
  await user.sees("This grid can be filled.");

  const forget = (route) => {
    const request = { ...route.request().postDataJSON(), words: ["0".repeat(64)] };
    return route.continue({ postData: request });
  };
  await user.page.route("**/v1/solve", forget, { times: 1 });
  await user.click("Fill the grid");
  await eventually(user.grid, /^(ZQ\/XJ|ZX\/QJ)$/);
});

scenario(
  "editor: an empty list, a list's bad line and a list that is gone are told",
  async (user) => {
    await edit(user, "kind: crossword\nZ.\n..");
    await user.field("Word list").check();
    await user.pick("empty.txt", "# nothing\n");
    await user.sees(/^The word list: .*has no words/);
    await user.pick("odd.txt", "zq;500\nxj\n");
    await user.sees("Skipped 1 line of the word list: 'zq;500'");

    await user.field("British spelling").check();
    await user.page.evaluate(() => {
      const key = "cruxel.vocabulary";
      localStorage.setItem(key, localStorage.getItem(key).replace("builtin", "theirs"));
    });
    await user.page.reload();
    await user.sees("There is no word list 'theirs'; choose another under Word list.");
  },
);

const RICH = `title: Rich
note: One
note: Two
~CAT
[STAR]OWN
A#É$
bars: r2c2R
circles: r1c2
shaded: r2c4
revealed: r1c3
clue 1A 3D (3,3): Linked
clue down "F-7" r2c1-r3c1: Own number
`.replace("$", "[$]");

scenario("editor: an import is exported whole, and clues follow their entries", async (user) => {
  await edit(user, RICH);
  await user.click("Download");
  const { name, contents } = await user.download("Download");
  assert.equal(name, "rich.txt");
  assert.equal(contents.toString(), cruxel(["convert", "--to", "txt"], RICH));

  await user.click("Open");
  await user.pick("mini.txt", readFileSync("examples/mini.txt"));
  await user.sees("A little one");
  await user.field("Clues").check();
  await user.field("5 Across ARENA").fill("Possess: <b>have</b>");
  // Opening the corner renumbers every entry.
  await user.cell(1, 2).click();
  await user.press(".");
  await user.click("Download");
  await user.field("Format").selectOption("puz");
  const puz = await user.download("Download");
  const { clues } = JSON.parse(cruxel(["info", "--format", "json"], puz.contents));
  assert.deepEqual(clues.find(({ text }) => text === "Possess: <b>have</b>")?.slots, ["6A"]);
});

const FORMATTED = `kind: crossword
ipuz: {"editor":"E"}
AB
CD
clue 1A (2) html: <i>Felix</i> &lt;b&gt;
clue 3A html: 10<sup>2</sup>
`;

scenario("formatted clues are shown as such, and keep their styles", async (user) => {
  await edit(user, FORMATTED);
  await user.field("Clues").check();
  assert.equal(await user.field("3 Across CD").innerHTML(), "10<sup>2</sup>");
  await user.field("3 Across CD").fill("<Hundred>");
  await user.field("1 Across AB").press("End");
  await user.press("!");
  await user.click("Download");
  const { contents } = await user.download("Download");
  const changed = FORMATTED.replace(/3A html.*/, "3A: <Hundred>").replace("&gt;", "&gt;!");
  assert.equal(contents.toString(), changed);

  await user.visit("play");
  await user.open(FORMATTED);
  await user.sees("Felix <b> (2)");
  assert.deepEqual(await user.page.locator(".clues :is(i, sup)").allTextContents(), ["Felix", "2"]);
});
