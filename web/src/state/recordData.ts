/** Between a document's data and the record that holds it. */
import * as v from "valibot";
import { checksum } from "./checksum";
import type { Sort } from "./documents";
import { newId } from "./id";
import { RECORD_VERSION, type DocRecord } from "./records";

export function parsed<T>(sort: Sort<T>, data: unknown): T | undefined {
  const read = v.safeParse(sort.schema, data);
  return read.success ? read.output : undefined;
}

export function readData<T>(sort: Sort<T>, record: DocRecord): T | undefined {
  const isKnown = record.sort === sort.name && record.version === RECORD_VERSION;
  return isKnown ? parsed(sort, record.data) : undefined;
}

export function identityOf<T>(sort: Sort<T>, data: T): { text: string; key: string } {
  // Parsing puts the members in one order.
  const text = sort.identity?.(data) ?? JSON.stringify(parsed(sort, data) ?? data);
  return { text, key: checksum(sort.name + text) };
}

export function recordOf<T>(sort: Sort<T>, id: string, data: T, stamp = newId()): DocRecord {
  return {
    ...{ id, version: RECORD_VERSION, sort: sort.name, data, stamp, changed: Date.now() },
    view: sort.view(data),
    label: sort.label(data),
    title: sort.title(data),
    identity: identityOf(sort, data).key,
  };
}

/** A record for another document with the same work, and a remark after its title. */
export function copyOf<T>(sort: Sort<T>, record: DocRecord, remark: string): DocRecord {
  const data = readData(sort, record);
  if (!data) return { ...record, id: newId() };
  const title = `${sort.title(data)} (${remark})`;
  return recordOf(sort, newId(), { ...data, ...sort.renamed(data, title) });
}
