/** What the library does with its documents. */
import { Doc } from "../state/doc";
import { copyOf } from "../state/recordData";
import { documentOf, type Sort } from "../state/documents";
import { findRecords, transact, type DocRecord } from "../state/records";
import * as sorts from "./sorts";

export const SORTS = Object.values<Sort<object>>(sorts);

export function sortNamed(name: string): Sort<object> | undefined {
  return SORTS.find((sort) => sort.name === name);
}

/** The latest records that are wanted, with the work that storage has not taken. */
export async function listRecords(isWanted: (record: DocRecord) => boolean, most = Infinity) {
  const unsaved = Doc.unsavedRecords();
  const isCurrent = (record: DocRecord) => !unsaved.some(({ id }) => id === record.id);
  const stored = await findRecords((each) => isCurrent(each) && isWanted(each), most).catch(
    () => undefined,
  );
  return { records: [...unsaved.filter(isWanted), ...(stored ?? [])], isWhole: !!stored };
}

export async function rename(record: DocRecord, title: string): Promise<void> {
  const sort = sortNamed(record.sort);
  const doc = sort && (await documentOf(sort, record));
  doc?.change(doc.sort.renamed(doc.get(), title));
}

export function copy(record: DocRecord): Promise<void> {
  const sort = sortNamed(record.sort);
  return transact((records) => sort && records.put(copyOf(sort, record, "copy")));
}

/** A deleted document is only marked, so that it can be restored at any later time. */
export function setDeleted(id: string, deleted: boolean): Promise<void> {
  return transact(async (records) => {
    const record = await records.get(id);
    if (!record) throw new Error("it is not stored");
    records.put({ ...record, deleted });
  });
}

/** Leaves those that another tab has changed or restored since they were listed. */
export function erase(listed: DocRecord[]): Promise<void> {
  return transact(async (records) => {
    for (const { id, stamp, deleted } of listed) {
      const record = await records.get(id);
      if (record?.stamp === stamp && record.deleted === deleted) records.remove(id);
    }
  });
}
