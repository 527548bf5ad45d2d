/** Requests that fail or hang, and the engine's warnings. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { CRUXEL, eventually, onServer, PHONE, safeguard, scenario } from "./harness.js";

const TINY = "1..4\n.4..\n..4.\n4..1";
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };

const FAILURES = [
  [(route) => route.abort(), "does not answer"],
  [(route) => route.fulfill({ status: 502, body: "<html>" }), "status 502"],
  [(route) => route.fulfill({ body: '{"results": [' }), "stopped before it had finished"],
  [(route) => route.fulfill({ status: 503, json: { error: "too busy", code: "busy" } }), "busy"],
];

async function assertInView(user, text) {
  const message = user.page.getByText(text).first();
  await eventually(async () => {
    const { y, height } = await message.boundingBox();
    return y >= 0 && y + height <= user.page.viewportSize().height;
  }, true);
  assert.doesNotMatch(await message.textContent(), /--|cruxel /);
}

onServer(safeguard)(
  "a failed request offers Retry: at the start, in a dialog, on a button",
  async (user) => {
    let fail;
    await user.page.route("**/v1/*", (route) => (fail ? fail(route) : route.continue()));
    for (const [index, [failure, expected]] of FAILURES.entries()) {
      fail = failure;
      await (index === 0 ? user.visit("alphametic") : user.click("Retry"));
      await user.sees(expected);
    }
    const retry = async () => {
      await user.button("Retry").waitFor();
      fail = undefined;
      await user.click("Retry");
    };
    await retry();
    await user.button("Solve").waitFor();

    [[fail]] = FAILURES;
    await user.paste(TINY);
    await retry();
    await eventually(user.grid, "1..4/.4../..4./4..1");
    assert.equal(await user.count("[role=alert]"), 0);

    [[fail]] = FAILURES;
    await user.click("Solve");
    await retry();
    await eventually(user.grid, /^[1-4/]+$/);

    // The library's cards have no room for an error.
    [[fail]] = FAILURES;
    await user.visit("library");
    await retry();
    await user.page.locator(".thumbnail svg").waitFor();
  },
);

scenario("a hanging request blocks nothing, and can be cancelled", async (user) => {
  user.watchRequests();
  await user.page.clock.install();
  await user.visit("sudoku");
  await user.open(TINY);
  const hanging = new Set();
  await user.page.route("**/v1/*", (route) => hanging.add(route.request()));
  user.page.on("requestfailed", (request) => hanging.delete(request));
  await user.write(1, 2, "1");
  await user.click("Solve");
  await user.click("Cancel");
  await user.write(1, 3, "3");
  assert.equal(await user.grid(), "1134/.4../..4./4..1");
  await eventually(async () => {
    await user.page.clock.fastForward(5000);
    return user.button("Stop waiting").count();
  }, 1);
  await user.click("Stop waiting");
  await user.sees("was cancelled");
  await eventually(() => hanging.size, 0);
  await user.page.unroute("**/v1/*");
  await user.click("Retry");
  await eventually(() => user.cellsWith(".clash"), /r1c2/);
});

scenario(
  "warnings: a damaged file and several solutions are told within a phone's view",
  async (user) => {
    const file = execFileSync(CRUXEL, ["convert", "--to", "puz"], {
      input: "AB\nCD\nclue 1A: one\nclue 3A: two\nclue 1D: three\nclue 2D: four\n",
    });
    file[file.indexOf("three")] ^= 1;
    await user.visit("crossword");
    await user.click("Open");
    await user.pick("damaged.puz", file);
    await assertInView(user, "so it may be damaged");

    await user.open("TWO + TWO = FOUR");
    assert.equal(await user.count(".arrival"), 0);
    await user.click("Print");
    await user.field("What to print").selectOption("only");
    await assertInView(user, "several solutions, so a printed answer is only one of them");
    await user.press("Escape");

    await user.visit("editor");
    await user.click("Print");
    await assertInView(user, "The grid has empty cells");
  },
  SMALL_PHONE,
);
