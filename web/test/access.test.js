/** Every view under axe's rules for screen readers and contrast, and within a phone's width. */
import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, PHONE, safeguard, scenario } from "./harness.js";

/** Each brings a view to a state that shows most of its parts. */
const VIEWS = {
  async sudoku(user) {
    await user.open("1..4\n.4..\n..4.\n4..1");
    await user.click("Fill in marks");
    await user.click("1");
  },
  async alphametic(user) {
    await user.click("Explain");
    await user.sees("Step 1 of");
  },
  kakuro: (user) => user.click("Fill in marks"),
  fillin: (user) => user.click("ORANGE"),
  wordsearch: (user) => user.click("Solve"),
  codeword: (user) => user.write(1, 1, "e"),
  crossword: (user) => user.sees("Pet that purrs"),
  async editor(user) {
    await user.open("ZZT\n...\n...");
    await user.sees("Weak entries");
  },
  async book(user) {
    await user.click("Add puzzles");
    await user.click("Alphametic");
    await user.field("How many").fill("1");
    await user.click("Make it");
    await user.page.getByAltText("Preview of page 1").waitFor();
  },
  async setter(user) {
    await user.open("1...\n....\n....\n....\nsandwich 5: r1c1-r1c4\ncage 3: r2c1 r2c2");
    await user.page.getByText("Killer cage 3").click();
    await user.sees("Without any one of these");
  },
  async worksheet(user) {
    await user.field("Spelling list").fill("café; Place for tea");
    await user.sees("As CAFE");
    await user.click(/Tiny sudoku/);
    await user.page.getByAltText("Preview of page 1").waitFor();
  },
  async library(user) {
    await user.click(/^Delete:/);
    await user.sees("is deleted");
  },
};

const OPTIONS = { resultTypes: ["violations"] };

async function audit(user, what) {
  const { violations, overflow } = await user.page.evaluate(
    async (options) => ({
      violations: (await window.axe.run(options)).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      ),
      overflow: Math.max(
        document.documentElement.scrollWidth - window.screen.width,
        ...[...document.querySelectorAll("dialog")].map(
          (dialog) => dialog.scrollWidth - dialog.clientWidth,
        ),
      ),
    }),
    OPTIONS,
  );
  assert.deepEqual(violations, [], what);
  assert(overflow <= 0, `${what} is ${overflow} pixels too wide`);
}

for (const [declare, name, profile] of [
  [safeguard, "a desktop", DESKTOP],
  [scenario, "a phone in dark mode", { ...PHONE, colorScheme: "dark" }],
]) {
  declare(
    `every view is accessible on ${name}`,
    async (user) => {
      await user.page.addInitScript(axe.source);
      for (const [view, prepare] of Object.entries(VIEWS)) {
        await user.visit(view);
        await prepare(user);
        await audit(user, view);
      }
      if (profile.isMobile) {
        await user.click("Play or make");
        await audit(user, "the menu");
      }
      await user.page.getByRole("link", { name: "Fill-in", exact: true }).first().click();
      await user.paste("no puzzle");
      await user.page.getByRole("alert").waitFor();
      await audit(user, "a dialog");
    },
    profile,
  );
}

scenario("the views fit in the narrowest window that has them in one line", async (user) => {
  await user.page.setViewportSize({ width: 1153, height: 800 });
  await user.visit("library");
  const link = user.page.getByRole("link", { name: "Library", exact: true });
  const { x, width } = await link.boundingBox();
  assert(!(await user.button("Play or make").isVisible()));
  assert(x + width <= 1153 - 16, `the last ends at ${x + width}`);
});
