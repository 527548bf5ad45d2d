/** The stored form of the documents, in IndexedDB. */
import { promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { NO_STEPS, type Steps } from "./history";
import { Store } from "./store";

export const RECORD_VERSION = 1;

export const recordSchema = v.looseObject({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  version: v.number(),
  sort: v.string(),
  data: v.unknown(),
  /** Is new at each change of the data. */
  stamp: v.string(),
  /** In milliseconds since 1970. */
  changed: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  deleted: v.optional(v.boolean()),
  // These follow from the data. They let a record be found without being parsed.
  view: v.string(),
  label: v.string(),
  title: v.string(),
  identity: v.string(),
});

export type DocRecord = v.InferOutput<typeof recordSchema>;

/** It must rise with each new store or index. Version 1 may lack the store of undo. */
const DATABASE_VERSION = 2;
const STORE = "documents";
/** The steps of undo have a store of their own, so that a search does not read them. */
const UNDO = "undo";
let connection: Promise<IDBDatabase> | undefined;

function addMissingStores(database: IDBDatabase): void {
  if (!database.objectStoreNames.contains(UNDO)) database.createObjectStore(UNDO);
  if (database.objectStoreNames.contains(STORE)) return;
  const store = database.createObjectStore(STORE, { keyPath: "id" });
  store.createIndex("changed", "changed");
  for (const name of ["view", "identity"]) store.createIndex(name, [name, "changed"]);
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("cruxel-library", DATABASE_VERSION);
  request.onupgradeneeded = () => addMissingStores(request.result);
  const database = await promisifyRequest(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  try {
    return (await (connection ??= connect())).transaction([STORE, UNDO], mode).objectStore(STORE);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

const read = (store: IDBObjectStore, id: string) =>
  promisifyRequest(store.get(id) as IDBRequest<DocRecord | undefined>);

const undoBeside = (store: IDBObjectStore) => store.transaction.objectStore(UNDO);

async function stepsIn(store: IDBObjectStore, id: string): Promise<Steps> {
  const request = undoBeside(store).get(id) as IDBRequest<Steps | undefined>;
  return (await promisifyRequest(request)) ?? NO_STEPS;
}

export function readSteps(id: string): Promise<Steps> {
  return openStore("readonly")
    .then((store) => stepsIn(store, id))
    .catch(() => NO_STEPS);
}

export async function readRecord(id: string): Promise<DocRecord | undefined> {
  return read(await openStore("readonly"), id);
}

/** The latest records that are wanted. It reads no further than it must. */
export async function findRecords(
  isWanted: (record: DocRecord) => boolean,
  most = Infinity,
  [index, key]: [index: string, key?: string] = ["changed"],
): Promise<DocRecord[]> {
  const range = key === undefined ? null : IDBKeyRange.bound([key], [key, Infinity]);
  const request = (await openStore("readonly")).index(index).openCursor(range, "prev");
  const found: DocRecord[] = [];
  for (let cursor; found.length < most && (cursor = await promisifyRequest(request));) {
    const record = cursor.value as DocRecord;
    if (isWanted(record)) found.push(record);
    cursor.continue();
  }
  return found;
}

/** The ids of the records that were written last, by this tab or another. */
export const written = new Store<{ ids: string[]; isOurs: boolean }>({ ids: [], isOurs: true });
const tabs = new BroadcastChannel("cruxel-library");
tabs.onmessage = ({ data }: MessageEvent<string[]>) => written.set({ ids: data, isOurs: false });

export interface Transaction {
  get: (id: string) => Promise<DocRecord | undefined>;
  put: (record: DocRecord) => void;
  remove: (id: string) => void;
  changeSteps: (id: string, change: (stored: Steps) => Steps) => Promise<void>;
}

/** Reads and writes with no other tab in between. `work` may wait for nothing but these. */
export async function transact<T>(work: (records: Transaction) => T | Promise<T>): Promise<T> {
  const store = await openStore("readwrite");
  const ids: string[] = [];
  const records: Transaction = {
    get: (id) => read(store, id),
    put(record) {
      store.put(record);
      ids.push(record.id);
    },
    remove(id) {
      store.delete(id);
      undoBeside(store).delete(id);
      ids.push(id);
    },
    async changeSteps(id, change) {
      undoBeside(store).put(change(await stepsIn(store, id)), id);
    },
  };
  const [, result] = await Promise.all([
    promisifyRequest(store.transaction),
    Promise.resolve(records)
      .then(work)
      .catch((error: unknown) => {
        store.transaction.abort();
        throw error;
      }),
  ]);
  if (ids.length > 0) {
    tabs.postMessage(ids);
    written.set({ ids, isOurs: true });
  }
  return result;
}
