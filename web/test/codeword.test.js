/** Playing codewords. */
import assert from "node:assert/strict";
import { eventually, safeguard, scenario } from "./harness.js";

const SMALL = "kind: codeword\n1 2 3 4\n2 # # 5\n3 # # 6\n7 3 6 8\nkey: 4=Z 5=O 7=T 8=E";

safeguard("codeword: a letter fills every cell of its number, and the key", async (user) => {
  await user.visit("codeword");
  await user.open(SMALL);
  await user.write(2, 1, "u");
  assert.equal(await user.grid(), ".U.Z/U##O/.##./T..E");
  await user.button("2 is U").waitFor();
  assert.deepEqual(await user.page.locator(".alphabet s").allTextContents(), [..."EOTUZ"]);
  assert.equal(await user.cellsWith(".lit"), "r1c3 r3c1 r4c2");

  await user.press("u");
  await user.button("3 is U and clashes").waitFor();
  await user.click("Check");
  await user.sees("2 and 3 are both U");
  assert.equal(await user.cellsWith(".wrong"), "r1c3 r3c1 r4c2");
  await user.write(1, 3, "Delete");
  assert.equal(await user.grid(), ".U.Z/U##O/.##./T..E");

  await user.click("1 is blank");
  await user.press("q");
  await user.click("Hint");
  await user.click("Write it in");
  await user.write(3, 4, "n");
  await user.sees("Solved.");
  assert.equal(await user.grid(), "QUIZ/U##O/I##N/TINE");
});

scenario("codeword: one is made, explained and solved", async (user) => {
  await user.visit("codeword");
  await user.click("New");
  await user.field("Level").selectOption("hard");
  await user.click("Make it");
  await eventually(() => user.count(".cell"), 169);
  assert.equal(await user.count(".code-key button"), 26);
  await user.click("Explain");
  await user.sees("Step 1 of");
  await user.field("Step").press("End");
  const explained = await user.grid();
  await user.click("Solve");
  await user.sees("This is the only solution.");
  assert.equal(await user.grid(), explained);
  assert.equal(await user.count(".alphabet s"), 26);
});
