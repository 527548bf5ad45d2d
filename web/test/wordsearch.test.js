/** Playing word searches. */
import assert from "node:assert/strict";
import { eventually, PHONE, safeguard, scenario } from "./harness.js";

const SMALL = "kind: wordsearch\nCATS\nXDOG\nUMEY\nZOOM\n\ncat, dog, emu, Zoom\nhidden: 1 2\n";

const foundBy = (user) => () => user.page.locator(".sought s").allTextContents();

async function middleOf(user, row, column) {
  const { x, y, width, height } = await user.cell(row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

safeguard("word search: words are marked by dragging, clicking and keys", async (user) => {
  await user.visit("wordsearch");
  await user.open(SMALL);
  await eventually(user.grid, "CATS/XDOG/UMEY/ZOOM");
  await user.cell(1, 1).dragTo(user.cell(1, 4));
  await user.sees("That is no word of the list.");
  await user.cell(1, 1).dragTo(user.cell(1, 3));
  await user.cell(3, 1).click();
  await user.cell(3, 3).click();
  await eventually(foundBy(user), ["cat (found)", "emu (found)"]);
  await user.press("ArrowUp", "ArrowLeft", "Space", "ArrowRight", "ArrowRight", "Enter");
  await user.click("Check");
  await user.sees("with 1 to go");

  await user.click("Hint");
  await user.sees("from r4c1 to r4c4");
  assert.equal(await user.cellsWith(".lit"), "r4c1 r4c2 r4c3 r4c4");
  await user.click("Solve");
  await user.sees("Hidden message: S XY");
  assert.equal(await user.count("line.found"), 4);
});

scenario(
  "word search: a finger taps or drags, and a new one is made of the user's words",
  async (user) => {
    await user.visit("wordsearch");
    await user.open(SMALL);
    await eventually(user.grid, "CATS/XDOG/UMEY/ZOOM");
    await user.cell(2, 4).tap();
    await user.cell(2, 2).tap();
    const screen = await user.page.context().newCDPSession(user.page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await middleOf(user, 4, 1));
    for (const column of [2, 3, 4]) await touch("touchMove", await middleOf(user, 4, column));
    await touch("touchEnd");
    await eventually(foundBy(user), ["dog (found)", "Zoom (found)"]);

    await user.click("New");
    await user.field("Words").fill("1. crème brûlée\n2. tart\n3. scone");
    await user.field("Level").selectOption("expert");
    await user.field("Hidden message").fill("Tea time");
    await user.click("Make it");
    await eventually(() => user.count(".cell"), 121);
    await user.click("Solve");
    await eventually(foundBy(user), ["crème brûlée (found)", "tart (found)", "scone (found)"]);
    await user.sees("Hidden message: TEA TIME");
  },
  PHONE,
);
