/**
 * IndexedDB writes later, and not at all if the tab closes first. So a change waits in localStorage,
 * which writes at once, until it is stored. The next visit takes up whatever is left there.
 */
import * as v from "valibot";

const PREFIX = "cruxel.unsaved.";

const revision = v.object({ stamp: v.string(), data: v.unknown() });
const entrySchema = v.object({
  id: v.string(),
  tab: v.string(),
  sort: v.string(),
  /** What the change was made to. */
  base: revision,
  /** An earlier change, which may or may not have been stored. */
  sent: v.optional(revision),
  data: v.unknown(),
});

export type Entry = v.InferOutput<typeof entrySchema>;

/** Writes an entry, or with none removes it. */
export function writeEntry(name: string, entry?: Entry): void {
  try {
    if (entry) localStorage.setItem(PREFIX + name, JSON.stringify(entry));
    else localStorage.removeItem(PREFIX + name);
  } catch {
    // IndexedDB may still take it, and says so if it does not.
  }
}

export function readEntries(): [name: string, entry: Entry][] {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => {
      if (!key.startsWith(PREFIX)) return [];
      const read = v.safeParse(v.pipe(v.string(), v.parseJson(), entrySchema), text);
      return read.success ? [[key.slice(PREFIX.length), read.output]] : [];
    });
  } catch {
    return [];
  }
}
