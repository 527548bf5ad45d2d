/** The words that the editor fills with. */
import { createStore, del, get, set } from "idb-keyval";
import { useMemo } from "react";
import * as v from "valibot";
import type { Options } from "../api/transport";
import { Saved, storageTrouble } from "../state/saved";
import { Store, useStore } from "../state/store";

export const savedVocabulary = new Saved(
  "vocabulary",
  v.object({
    /** One of the server's lists, or none. */
    base: v.string(),
    added: v.string(),
    banned: v.string(),
    keep_letters: v.string(),
    min_score: v.number(),
    weak_below: v.number(),
  }),
  { base: "builtin", added: "", banned: "", keep_letters: "", min_score: 0, weak_below: 40 },
  ["added", "banned"],
);

/** A list can be too large for localStorage, so it is kept in IndexedDB. */
export const ownList = new Store<File | undefined>(undefined);
const LIST_KEY = "word-list";
const files = () => createStore("cruxel", "files");

async function loadList() {
  const stored = await get<unknown>(LIST_KEY, files());
  const read = v.safeParse(v.object({ version: v.literal(1), data: v.file() }), stored);
  if (read.success && !ownList.get()) ownList.set(read.output.data);
}
// Without IndexedDB there is no list to load.
loadList().catch(() => undefined);

export async function keepList(data: File | undefined): Promise<void> {
  ownList.set(data);
  try {
    await (data ? set(LIST_KEY, { version: 1, data }, files()) : del(LIST_KEY, files()));
  } catch {
    storageTrouble.set("This browser will not store your word list. Choose it again next time.");
  }
}

/** The options that give a search these words. Later lists win. */
export function useVocabulary(): Options {
  const { base, added, banned, keep_letters, min_score } = useStore(savedVocabulary);
  const file = useStore(ownList);
  return useMemo(() => {
    const own = [file ?? [], added.trim() ? new Blob([added]) : []].flat();
    const ban = banned.split(/[,;\n]/).filter((word) => /[\p{L}\p{N}]/u.test(word));
    return {
      words: base || own.length === 0 ? [base || "builtin", ...own] : own,
      ban: ban.length > 0 ? ban : undefined,
      keep_letters: keep_letters.trim() || undefined,
      min_score,
    };
  }, [base, added, banned, keep_letters, min_score, file]);
}
