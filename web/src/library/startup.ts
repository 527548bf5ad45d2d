/** What is taken into the library before any view is shown. */
import { checksum } from "../state/checksum";
import { Doc } from "../state/doc";
import { findDocument, type Sort } from "../state/documents";
import { readEntries } from "../state/journal";
import { readSaved, setAside } from "../state/saved";
import { sortNamed, SORTS } from "./shelf";

/** The original stays, for an older cruxel. If that changes it, it is taken in again. */
async function takeFormer(sort: Sort<object>, name: string): Promise<void> {
  const key = `cruxel.${name}`;
  const text = localStorage.getItem(key);
  if (text === null) return;
  const id = `${name}-${checksum(text)}`;
  if (localStorage.getItem(`${key}.taken`) === id) return;
  const data = readSaved(sort.schema, text);
  if (!data) return setAside(key, text);
  const doc = (await findDocument(sort, sort.view(data), id)) ?? new Doc(sort, id, data);
  await doc.touch();
  if (doc.isStored) localStorage.setItem(`${key}.taken`, id);
}

export async function openLibrary(): Promise<void> {
  for (const [name, entry] of readEntries()) {
    const sort = sortNamed(entry.sort);
    if (sort) await Doc.recover(sort, name, entry);
  }
  // Blocked storage has nothing to take.
  await Promise.allSettled(
    SORTS.flatMap((sort) => sort.formerNames?.map((name) => takeFormer(sort, name)) ?? []),
  );
}
