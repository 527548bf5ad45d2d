/**
 * The documents: every game, draft and worksheet. Each has an id, an address (#VIEW/ID) and its own
 * undo. It is stored at each change, and follows the browser's other tabs.
 *
 * To add a sort of document, describe it with a `Sort`, export that from library/sorts.ts, and give
 * its view a line in library/views.tsx. Then:
 *
 *   const [draft, saved] = useDocument(draftSort);  // in any component of the view
 *   saved.change({ cells }, group);                 // one step of undo
 *   <UndoButtons history={saved} />
 *   startDocument(draftSort, data);                 // New, Open: adds or resumes it, and shows it
 *   changeLatest(worksheetSort, "worksheet", edit); // from another view
 *
 * A view is mounted afresh for each document. Never put other work in a document's place with
 * `change`: start another. Keep what the user types in the document, not in a component's state.
 *
 * To extend a schema, add `v.optional(type, default)` members: all that was ever stored must still
 * parse, and a member that the schema lacks is dropped. To change a shape, accept both and convert
 * with `v.transform`. Data is plain JSON, and is never changed in place. Two tabs' changes are
 * merged member by member, and in an array item by item.
 */
import { createContext, useContext } from "react";
import type * as v from "valibot";
import { Doc } from "./doc";
import { newId } from "./id";
import { identityOf, readData } from "./recordData";
import { findRecords, readRecord, readSteps, type DocRecord } from "./records";
import { goTo, leaveView } from "./route";
import { useStore } from "./store";

/** A small grid, whose cells are "#" for a block or else their text; or a few lines of text. */
export type Thumbnail = { width: number; cells: string[] } | { lines: string[] };

export interface Glance {
  /** Such as "12 of 40 filled". */
  progress: string;
  thumbnail: Thumbnail;
}

export interface Sort<T> {
  /** Is stored with each document, so it can never change. */
  name: string;
  schema: v.GenericSchema<unknown, T>;
  /** The view that shows it. */
  view(data: T): string;
  /** What it is, such as "Crossword draft". */
  label(data: T): string;
  /** What a view shows until it has a document. It is stored once it is changed. */
  first(view: string): T;
  title(data: T): string;
  renamed(data: T, title: string): Partial<T>;
  /** How the library shows it. It may ask the engine. */
  glance(data: T, signal: AbortSignal): Glance | Promise<Glance>;
  /** The puzzles that a book can take from it. */
  puzzles?(data: T): { kind: string; text: string }[];
  /** Starting a document resumes one with the same identity, which by default is all its data. */
  identity?(data: T): string;
  /** The names in localStorage under which the page kept one of this sort, before the library. */
  formerNames?: string[];
}

export const ShownDocument = createContext<Doc<object> | undefined>(undefined);

/** The document that the view shows: its data, and the means to change it. */
export function useDocument<T extends object>(sort: Sort<T>): [T, Doc<T>] {
  const doc = useContext(ShownDocument) as Doc<T> | undefined;
  if (doc?.sort !== sort) throw new Error(`this view shows no ${sort.name}`);
  return [useStore(doc), doc];
}

/** The document that a record holds, unless it is damaged or from a newer cruxel. */
export async function documentOf<T extends object>(sort: Sort<T>, record: DocRecord) {
  const data = readData(sort, record);
  if (!data) return undefined;
  const steps = await readSteps(record.id);
  const doc = Doc.find(sort, record.id) ?? new Doc(sort, record.id, data, record.stamp, steps);
  // Another tab may have written while the steps were read.
  void doc.follow();
  return doc;
}

/** Starts the id of a view's first document, so that its address works before it is stored. */
const FIRST = "first-";

export async function findDocument<T extends object>(sort: Sort<T>, view: string, id: string) {
  const open = Doc.find(sort, id);
  if (open) return open;
  const record = await readRecord(id).catch(() => undefined);
  if (record) return documentOf(sort, record);
  if (id.startsWith(FIRST + view)) return Doc.find(sort, id) ?? new Doc(sort, id, sort.first(view));
}

/** Of the documents that suit, the one that was changed last. */
async function findLatest<T extends object>(
  sort: Sort<T>,
  index: "view" | "identity",
  key: string,
  suits: (data: T) => boolean = () => true,
) {
  const isWanted = (record: DocRecord) => {
    const data = record[index] === key && !record.deleted && readData(sort, record);
    return !!data && suits(data);
  };
  const record =
    Doc.unsavedRecords().find(isWanted) ??
    (await findRecords(isWanted, 1, [index, key]).catch(() => []))[0];
  return record && documentOf(sort, record);
}

/** The document that each view showed last in this tab. */
export const lastShown = new Map<string, Doc<object>>();

export async function latestDocument<T extends object>(sort: Sort<T>, view: string) {
  const shown = lastShown.get(view) as Doc<T> | undefined;
  const doc = shown && !shown.isDeleted ? shown : await findLatest(sort, "view", view);
  if (doc) return doc;
  const first = await findDocument(sort, view, FIRST + view);
  if (first && !first.isStored) return first;
  return new Doc(sort, `${FIRST}${view}-${newId()}`, sort.first(view));
}

/** Shows a document once it is ready, unless the user has gone elsewhere meanwhile. */
async function show<T extends object>(coming: Promise<Doc<T>>): Promise<void> {
  const from = location.hash;
  const doc = await coming;
  if (location.hash === from) goTo(doc.sort.view(doc.get()), doc.id);
}

/** Adds a document to the library and shows it. If the same one is there, that is resumed. */
export function startDocument<T extends object>(sort: Sort<T>, data: T): void {
  const { text, key } = identityOf(sort, data);
  leaveView();
  const isSame = (other: T) => identityOf(sort, other).text === text;
  void show(
    findLatest(sort, "identity", key, isSame).then((found) => {
      const doc = found ?? new Doc(sort, newId(), data);
      void doc.touch();
      return doc;
    }),
  );
}

/** Changes the document that a view would show, and shows it. */
export function changeLatest<T extends object>(
  sort: Sort<T>,
  view: string,
  edit: (data: T) => Partial<T>,
): void {
  void show(
    latestDocument(sort, view).then((doc) => {
      doc.change(edit(doc.get()));
      return doc;
    }),
  );
}
