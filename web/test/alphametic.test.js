import assert from "node:assert/strict";
import { eventually, safeguard, scenario } from "./harness.js";

/** The numbers as they stand, without the letters in the tiles' corners. */
const numbersOf = (user) =>
  user.page.$$eval(".term", (terms) =>
    terms
      .map((term) =>
        [...term.querySelectorAll(".tile")].map((tile) => tile.lastChild.textContent).join(""),
      )
      .filter(Boolean)
      .join(" "),
  );

safeguard("alphametic: one digit fills every copy of its letter", async (user) => {
  await user.visit("alphametic");
  await user.click("E, blank");
  await user.click("5");
  assert.equal(await numbersOf(user), "S5ND MOR5 MON5Y");
  await user.press("s", "5");
  await eventually(() => user.count(".clash"), 4);
  await user.press(..."9n6d7m1o0r8y2");
  await user.sees("Solved.");
});

scenario("alphametic: what a case supposed is gone in the next", async (user) => {
  await user.visit("alphametic");
  await user.open("CROSS + ROADS = DANGER");
  await user.click("Explain");
  await user.sees("Step 1 of");
  let cases = 0;
  while (cases < 2) {
    await user.press("Enter");
    if (/^Suppose [A-Z] =/.test(await user.page.locator("#step").textContent())) cases++;
  }
  const shown = await user.page.$$eval(".tile:not(.blank) .corner", (all) =>
    all.map((each) => each.textContent),
  );
  assert.equal(new Set(shown).size, 2, "only D and the supposed letter have digits");
  await user.field("Step").press("End");
  assert.equal(await numbersOf(user), "96233 62513 158746");
});

const OTHER_FORMS = [
  [
    "      ?0?\n     ----\n1? ) 1239\n     ??\n     --\n       ??\n       ?6\n       --\n        ?",
    "103 121239 12 39 36 3",
  ],
  ["   ?7\nx  ?3\n-----\n  1??\n ?8?\n-----\n 29??", "47 63 141 282 2961"],
  ["?1 = 1? * 7", "91 13 7"],
  ["base: 16\nA + A = 1B; A = 9", "9 9 12"],
];

scenario(
  "alphametic: skeletons, givens and other bases are hinted, checked and solved",
  async (user) => {
    await user.visit("alphametic");
    for (const [text, numbers] of OTHER_FORMS) {
      await user.open(text);
      await user.click("Hint");
      await user.click("Write it in");
      await user.click("Check");
      await user.sees(/No mistakes so far|Solved\./);
      await user.click("Solve");
      await user.sees("This is the only solution.");
      assert.equal(await numbersOf(user), numbers);
      await user.click("Check");
      await user.sees("Solved.");
    }
  },
);

scenario("alphametic: a new one has a word of the player's own", async (user) => {
  await user.visit("alphametic");
  await user.click("New");
  await user.field("Level").selectOption("Any");
  await user.field("Words of your own").fill("otter");
  await user.click("Make it");
  await eventually(() => numbersOf(user), /OTTER/);
});

scenario(
  "alphametic: seven solutions are stepped through, and a choice is called one",
  async (user) => {
    await user.visit("alphametic");
    await user.open("TWO + TWO = FOUR");
    await user.sees("This puzzle has 7 solutions.");
    // A key may come at the very moment that the first is shown.
    await user.page.evaluate(() => {
      new MutationObserver(() => {
        if (document.querySelector("[aria-label=Solutions]"))
          window.firstFocus ??= document.activeElement.textContent;
      }).observe(document.body, { childList: true, subtree: true });
    });
    await user.click("Show them");
    await eventually(() => user.page.evaluate(() => window.firstFocus), "Next");
    const seen = new Set();
    for (let number = 1; number <= 7; number++) {
      await user.sees(`Solution ${number} of 7`);
      const [two, , four] = (await numbersOf(user)).split(" ").map(Number);
      assert.equal(two + two, four);
      seen.add(two);
      await user.press("Enter");
    }
    assert.equal(seen.size, 7);
    await user.click("Back to my game");
    assert.equal(await numbersOf(user), "TWO TWO FOUR");

    await user.click("Hint");
    await user.sees("F = 1");
    assert.doesNotMatch(await user.page.locator("#step").textContent(), /choice/);
    await user.click("Write it in");
    await user.click("Hint");
    await user.sees("This is a choice, not a deduction.");
    await user.press(..."w9");
    await user.click("Check");
    await user.sees("1 mistake");

    await user.click("Edit text");
    await user.field("The puzzle as text").fill("TWO + TWO = FOUR; O = 4");
    await user.click("Go on playing");
    await eventually(() => numbersOf(user), "T94 T94 14UR");
  },
);
