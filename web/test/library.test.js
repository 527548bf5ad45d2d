/** The library, and that no work is lost: to other work, another tab, a closed tab or bad storage. */
import assert from "node:assert/strict";
import { eventually, mainFlow, scenario, server } from "./harness.js";

const TINY = "title: Tiny\n1..4\n.4..\n..4.\n4..1";
const titlesOf = (user) => () => user.page.locator(".document h2").allTextContents();
const follow = (user, name) => user.page.getByRole("link", { name, exact: true }).last().click();

/** Starts a draft of 3 by 3 cells, whose first row is typed. */
async function startDraft(user) {
  await user.visit("editor");
  await user.open("kind: crossword\ntitle: Mine\nCAT\n...\n...");
  await eventually(user.grid, "CAT/.../...");
}

/** Keeps a tab from storing and reading documents, until the function that it gives is called. */
async function holdStorage({ page }) {
  await page.evaluate(async () => {
    const request = indexedDB.open("cruxel-library");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("documents", "readwrite").objectStore("documents");
    const spin = () => window.isReleased || (store.count("").onsuccess = spin);
    await new Promise((resolve) => (store.count("").onsuccess = () => resolve(spin())));
  });
  return () => page.evaluate(() => (window.isReleased = true));
}

mainFlow("library: work is added, resumed, renamed, copied, deleted and found", async (user) => {
  await user.visit("sudoku");
  await user.open(TINY);
  await user.write(1, 2, "2");
  await user.open("title: Other\n1...\n.4..\n..4.\n4..1");
  await user.press("Control+z");
  assert.equal(await user.grid(), "1.../.4../..4./4..1");
  await user.open(TINY);
  await eventually(user.grid, "12.4/.4../..4./4..1");
  await user.click("Start again");
  await user.page.reload();
  await user.click("Undo");
  await eventually(user.grid, "12.4/.4../..4./4..1");

  await follow(user, "Library");
  await eventually(titlesOf(user), ["Tiny", "Other"]);
  await user.sees("Sudoku · 1 of 10");
  assert.equal(await user.page.locator(".thumbnail").first().textContent(), "1244441");
  await user.click("Rename: Tiny");
  await user.field("Title").fill("Café");
  await user.press("Enter");
  await user.click("Copy: Café");
  await user.button("Delete: Café (copy)").waitFor();
  await user.button("Delete: Café").dblclick();
  await eventually(titlesOf(user), ["Café (copy)", "Other"]);
  await user.click("Undo");
  await user.click("Delete: Other");
  await user.field("Search").fill("cafe cop");
  await eventually(titlesOf(user), ["Café (copy)"]);
  await follow(user, "Café (copy)");
  await user.click("Solve");
  await user.click("Write it in");
  await eventually(user.grid, /^[1-4/]+$/);

  await user.visit("library");
  await user.page.reload();
  await user.sees("Sudoku · Solved");
  await user.field("Show").selectOption("deleted");
  await user.click("Delete all for good");
  await user.sees("“Other” will be gone");
  await user.click("Keep");
  await user.click("Restore: Other");
  await user.field("Show").selectOption("sudoku");
  await follow(user, "Café");
  await eventually(user.grid, "12.4/.4../..4./4..1");
});

scenario("library: an import overwrites nothing, and 500 open with a dozen read", async (user) => {
  const setWords = async (word) => {
    await user.field("Word list").check();
    await user.field("More words").fill(word);
    await user.pick("own.txt", `${word};60\n`);
    await user.page.getByRole("group", { name: "own.txt" }).waitFor();
  };
  await startDraft(user);
  await setWords("otter");
  await follow(user, "Library");
  const { contents } = await user.download("Export all");
  await follow(user, "Mine");
  await user.field("Word list").check();
  await user.click("Remove");
  await eventually(() => user.page.getByRole("group", { name: "own.txt" }).count(), 0);
  await setWords("heron");
  await user.write(3, 1, "x");
  await follow(user, "Library");
  await user.field("Search").waitFor();
  const archive = JSON.parse(contents);
  for (const [file, expected] of [
    [contents, "1 differs from the version here, so both are kept. Added 1 word list."],
    [contents, "Imported 0 documents. 1 was here already."],
    [contents.subarray(0, -9), "cut short or damaged"],
    [TINY, "not an exported library"],
    [JSON.stringify({ ...archive, version: 2 }), "from a newer cruxel"],
    [JSON.stringify({ ...archive, documents: [{ id: 7 }] }), "1 is damaged, and left out."],
  ]) {
    await user.pick("library.json", file);
    await user.sees(expected);
  }
  await eventually(titlesOf(user), ["Mine", "Mine (imported)"]);
  assert.deepEqual(await user.page.locator(".thumbnail").allTextContents(), ["CATX", "CAT"]);
  const { settings, word_lists } = JSON.parse((await user.download("Export all")).contents);
  assert.equal(settings.vocabulary.added, "heron\notter");
  assert.deepEqual(
    word_lists.map(({ name, base64 }) => `${name} ${atob(base64)}`),
    ["imported own.txt otter;60\n", "own.txt heron;60\n"],
  );

  const documents = Array.from({ length: 498 }, (_, at) => ({
    ...archive.documents[0],
    id: `d${at}`,
  }));
  await user.pick("many.json", JSON.stringify({ ...archive, documents }));
  await user.sees("Imported 498 documents.");
  await user.page.addInitScript(() => {
    const next = IDBCursor.prototype.continue;
    window.recordsRead = 0;
    IDBCursor.prototype.continue = function () {
      window.recordsRead++;
      next.call(this);
    };
  });
  await user.page.reload();
  await user.button("Show more").waitFor();
  assert.equal(await user.count(".document"), 12);
  assert.equal(await user.page.evaluate(() => window.recordsRead), 13);
});

scenario("two tabs: undo leaves the other's work, and a clash keeps both", async (user) => {
  await startDraft(user);
  await user.write(2, 1, "a");
  await user.write(2, 2, "b");
  const other = await user.secondTab();
  await eventually(other.grid, "CAT/AB./...");
  await other.write(3, 3, "z");
  await other.write(2, 2, "y");
  await eventually(user.grid, "CAT/AY./..Z");
  await user.click("Undo");
  await user.sees("another tab has changed the same part");
  await user.click("Undo");
  await eventually(other.grid, "CAT/.Y./..Z");

  let release = await holdStorage(user);
  await user.write(3, 1, "p");
  await other.write(3, 2, "q");
  await release();
  for (const tab of [user, other]) await eventually(tab.grid, "CAT/.Y./PQZ");

  release = await holdStorage(other);
  await user.write(2, 3, "m");
  await other.write(2, 3, "n");
  await release();
  await follow(user, "Library");
  const thumbnails = async () => (await user.page.locator(".thumbnail").allTextContents()).sort();
  await eventually(thumbnails, ["CATYMPQZ", "CATYNPQZ"]);
});

scenario("undo outlasts its tab, but an open tab's steps are its own", async (user) => {
  await user.visit("library");
  const first = await user.secondTab();
  await first.visit("sudoku");
  await first.open(TINY);
  await first.write(1, 2, "2");
  await first.click("Start again");
  const second = await first.secondTab();
  await eventually(() => second.button("Undo").getAttribute("aria-disabled"), "true");
  await second.page.close();
  await first.page.close();

  await user.page.reload();
  await follow(user, "Tiny");
  await user.click("Undo");
  await eventually(user.grid, "12.4/.4../..4./4..1");
});

scenario("what is typed just before a tab closes is kept, also in a dialog", async (user) => {
  await startDraft(user);
  const closing = await user.secondTab();
  await closing.cell(2, 1).click();
  const release = await holdStorage(user);
  await closing.press("d", "o", "g");
  await closing.click("Open");
  await closing.field("Type or paste it").fill("half a gri");
  await closing.page.close();
  await release();
  await user.page.reload();
  await eventually(user.grid, "CAT/DOG/...");
  await user.click("Open");
  assert.equal(await user.field("Type or paste it").inputValue(), "half a gri");
});

scenario("full storage is reported, and the work is stored once there is room", async (user) => {
  await startDraft(user);
  await user.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await user.write(2, 1, "q");
  await user.sees("storage is full");
  const other = await user.secondTab();
  await eventually(other.grid, "CAT/Q../...");
  await user.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await user.click("Try again");
  await eventually(() => user.count(".storage"), 0);
  await follow(other, "Library");
  await eventually(titlesOf(other), ["Mine"]);
});

scenario("with storage blocked the page works, saves to a file, and asks to stay", async (user) => {
  await user.page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
  });
  await startDraft(user);
  await user.write(2, 1, "q");
  await user.sees("storage is blocked");
  await follow(user, "Library");
  await eventually(titlesOf(user), ["Mine"]);
  const { contents } = await user.download("Save to a file");
  await user.pick("library.json", contents);
  await eventually(() => user.page.locator(".thumbnail").allTextContents(), ["CATQ", "CATQ"]);
  const asked = user.page.waitForEvent("dialog");
  await user.page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).accept();
});

scenario(
  "library: a database from before there was a store of undo is taken over",
  async (user) => {
    await user.page.goto(`${server.url}cruxel.svg`);
    await user.page.evaluate(async () => {
      const request = indexedDB.open("cruxel-library", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("documents", { keyPath: "id" });
        store.createIndex("changed", "changed");
        for (const name of ["view", "identity"]) store.createIndex(name, [name, "changed"]);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    });
    await startDraft(user);
    await user.visit("library");
    await user.page.reload();
    await eventually(titlesOf(user), ["Mine"]);
    assert.equal(await user.count(".storage"), 0);
  },
);
