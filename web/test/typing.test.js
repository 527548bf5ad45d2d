/** Words typed into a grid, by keys and by a phone keyboard. */
import assert from "node:assert/strict";
import { eventually, PHONE, scenario } from "./harness.js";

const RING = "SHARP\nA###E\nTOTEM\nclue 1A: Keen\nclue 1D: Rested\nclue 2D: Gem\nclue 3A: Pole";

/** A pause changes what the next key means, and a busy machine must not make one. */
const neverPause = (user) => user.page.addInitScript(() => (performance.now = () => 0));

scenario("typing: a whole word lands over filled cells, spaces and all", async (user) => {
  const type = (text) => user.page.keyboard.type(text);
  await neverPause(user);
  await user.visit("crossword");
  await user.open(RING);
  await user.click("1 Rested");
  await type("sat");
  await user.click("1 Keen");
  await type("sharp");
  assert.equal(await user.grid(), "SHARP/A###./T....");
  await type("\nto temx");
  assert.equal(await user.grid(), "SHARP/A###./TOTEM");
  await user.sees("no room for more letters");

  // A quick hand can turn after a lone letter, and correct one.
  await user.write(1, 4, "r");
  await type(" pe");
  assert.equal(await user.grid(), "SHARP/A###E/TOTEM");
  await user.press("Backspace");
  await user.click("1 Keen");
  await user.press("End", "x", "p");
  assert.equal(await user.grid(), "SHARP/A###./TOTEM");

  // Backspace takes back what was typed, and not the letter under the cursor.
  await user.click("1 Keen");
  await type("sp");
  await user.press("Backspace");
  assert.equal(await user.grid(), "S.ARP/A###./TOTEM");

  await user.open("R[&]B\nE##\nclue 1A: Soul's kin\nclue 1D: Note");
  await eventually(user.grid, ".&./.##");
  await type("r&b");
  assert.equal(await user.grid(), "R&B/.##");
});

scenario(
  "typing: a phone keyboard composes a word, and changes its mind",
  async (user) => {
    const session = await user.page.context().newCDPSession(user.page);
    async function compose(...texts) {
      for (const text of texts) {
        const end = text.length;
        await session.send("Input.imeSetComposition", {
          text,
          selectionStart: end,
          selectionEnd: end,
        });
      }
    }
    const commit = (text) => session.send("Input.insertText", { text });
    await neverPause(user);
    await user.visit("crossword");
    await user.open(RING);
    await user.cell(1, 1).tap();
    await compose("s", "sh", "shi");
    assert.equal(await user.grid(), "SHI../.###./.....");
    assert.equal(await user.cellsWith(".cursor"), "r1c4");
    await compose("sh");
    assert.equal(await user.grid(), "SH.../.###./.....");
    await compose("sho", "shor", "short");
    await commit("sharp ");
    assert.equal(await user.grid(), "SHARP/.###./.....");
    await eventually(() => user.cellsWith(":focus-within"), "r1c5");

    // A tap elsewhere ends the word. An accent, or a syllable, changes as it is composed.
    await user.cell(3, 1).tap();
    await compose("´", "é");
    await user.cell(3, 3).tap();
    await compose("ㅎ", "하", "한");
    await commit("한");
    await compose("ㄱ", "그");
    await commit("글");
    assert.equal(await user.grid(), "SHARP/.###./É.한글.");

    await eventually(() => user.cellsWith(":focus-within"), "r3c5");
    await user.page.evaluate(() => {
      const init = { inputType: "deleteContentBackward", bubbles: true };
      document.activeElement.dispatchEvent(new InputEvent("beforeinput", init));
    });
    await eventually(user.grid, "SHARP/.###./É.한..");
  },
  PHONE,
);

scenario("typing: nothing waits for a search that hangs", async (user) => {
  user.watchRequests();
  await user.page.route(/v1\/(check|solve|count|explain|rate)/, () => undefined);
  for (const [view, keys, written] of [
    ["sudoku", "8", /^819/],
    ["kakuro", "1", /^#+\/#1/],
    ["codeword", "s", /^S/],
    ["fillin", "or", /^OR/],
  ]) {
    await user.visit(view);
    await eventually(() => user.page.title(), new RegExp(`^${view.slice(0, 4)}`, "i"));
    await user.click("Hint");
    await user.page.keyboard.type(keys);
    assert.match(await user.grid(), written);
  }
});
