/** The words that the editor fills with. */
import { createStore, getMany, set } from "idb-keyval";
import * as v from "valibot";
import { Problem } from "../api/problem";
import type { Options } from "../api/engine";
import { Saved, storageTrouble } from "../state/saved";
import { Store, useStore } from "../state/store";
import { lettersOf } from "./draft";
import { bannedWords } from "./personalList";

export const savedVocabulary = new Saved(
  "vocabulary",
  v.object({
    /** One of the engine's lists, or none. */
    base: v.string(),
    added: v.string(),
    banned: v.string(),
    keep_letters: v.string(),
    min_score: v.number(),
    weak_below: v.number(),
    no_dupes: v.optional(v.boolean(), true),
    british: v.optional(v.boolean(), false),
    family: v.optional(v.boolean(), false),
  }),
  {
    base: "builtin",
    added: "",
    banned: "",
    keep_letters: "",
    min_score: 0,
    weak_below: 40,
    no_dupes: true,
    british: false,
    family: false,
  },
  ["added", "banned"],
);

type Vocabulary = ReturnType<typeof savedVocabulary.get>;

/** Lists can be too large for localStorage, so they are kept in IndexedDB. Later ones win. */
export const ownLists = new Store<File[]>([]);
const LISTS_KEY = "word-lists";
/** Where the page kept its one list, before it had several. */
const FORMER_KEY = "word-list";
const files = () => createStore("cruxel", "files");

function listsIn(stored: unknown): File[] | undefined {
  const data = v.union([v.array(v.file()), v.file()]);
  const read = v.safeParse(v.object({ version: v.literal(1), data }), stored);
  return read.success ? [read.output.data].flat() : undefined;
}

async function loadLists(): Promise<void> {
  try {
    const [lists, former] = await getMany<unknown>([LISTS_KEY, FORMER_KEY], files());
    const found = listsIn(lists) ?? listsIn(former);
    if (found) ownLists.set(found);
  } catch {
    // Without IndexedDB there are no lists to load.
  }
}

const tabs = new BroadcastChannel("cruxel-word-lists");
tabs.onmessage = loadLists;
const firstLoad = loadLists();

export async function changeLists(edit: (lists: File[]) => File[]): Promise<void> {
  await firstLoad;
  const data = edit(ownLists.get());
  try {
    await set(LISTS_KEY, { version: 1, data }, files());
    tabs.postMessage(null);
  } catch {
    storageTrouble.set("This browser will not store your word lists. Add them again next time.");
  }
  ownLists.set(data);
}

function optionsOf(settings: Vocabulary, lists: File[]): Options {
  const { base, added, banned, keep_letters, min_score, no_dupes, british, family } = settings;
  return {
    words: [base || [], lists, lettersOf(added) ? new Blob([added]) : []].flat(),
    // As one text, since a request may have only so many values.
    ban: bannedWords(banned).join() || undefined,
    keep_letters: keep_letters.trim() || undefined,
    min_score,
    no_dupes,
    spelling: british && base === "builtin" ? "british" : undefined,
    family: family || undefined,
  };
}

let latest: { settings: Vocabulary; lists: File[]; options: Options } | undefined;

/** The options that give a search these words. They stay one object until the words change. */
function currentOptions(): Options {
  const [settings, lists] = [savedVocabulary.get(), ownLists.get()];
  if (latest?.settings !== settings || latest.lists !== lists)
    latest = { settings, lists, options: optionsOf(settings, lists) };
  return latest.options;
}

/** With no list named, the engine would take its own. */
export function lackOfWords({ words }: Options): Problem | undefined {
  if (words?.length) return undefined;
  return new Problem("“Only my own words” needs some: add a list or words under Word list");
}

export function searchOptions(): Options {
  const lack = lackOfWords(currentOptions());
  if (lack) throw lack;
  return currentOptions();
}

/** For looking words up, where the rules of a search have no use. */
export function listOptions(options: Options): Options {
  return { ...options, min_score: undefined, no_dupes: undefined };
}

export function useVocabulary(): Options {
  useStore(savedVocabulary);
  useStore(ownLists);
  return currentOptions();
}
