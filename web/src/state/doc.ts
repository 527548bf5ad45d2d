/** One open document: its undo, and its exchanges with storage. documents.ts says how to use it. */
import * as v from "valibot";
import type { Sort } from "./documents";
import { History, NO_STEPS, type Steps } from "./history";
import { newId } from "./id";
import { writeEntry, type Entry } from "./journal";
import { equal, merge } from "./merge";
import { notice } from "./notice";
import { copyOf, parsed, readData, recordOf } from "./recordData";
import { readSteps, transact, written, type DocRecord, type Transaction } from "./records";
import { Store } from "./store";
import { THIS_TAB } from "./tabs";

interface Revision<T> {
  /** Empty if no record is known to hold the data. */
  stamp: string;
  data: T;
}

const open = new Map<string, Doc<object>>();

/** By id, why storage has refused a document. */
export const refused = new Store(new Map<string, "full" | "blocked">());

const isQuota = (error: unknown) => (error as Error | null)?.name === "QuotaExceededError";

function noteRefusal(id: string, cause: "full" | "blocked" | undefined): void {
  if (!cause && !refused.get().has(id)) return;
  const causes = new Map(refused.get());
  if (cause) causes.set(id, cause);
  else causes.delete(id);
  refused.set(causes);
}

export function storeRefused(): void {
  for (const id of refused.get().keys()) void open.get(id)?.follow();
}

written.subscribe(() => {
  for (const id of written.get().ids) void open.get(id)?.follow(written.get().isOurs);
});

export class Doc<T extends object> extends Store<T> {
  isDeleted = false;
  private readonly history: History;
  /** The stored revision that the value derives from. */
  private base: Revision<T>;
  /** The revision that is being written. */
  private sent: Revision<T> | undefined;
  private isDirty = false;
  private exchanges = Promise.resolve();
  private entryName = newId();

  constructor(
    readonly sort: Sort<T>,
    readonly id: string,
    data: T,
    stamp = "",
    steps = NO_STEPS,
  ) {
    super(data);
    this.base = { stamp, data };
    this.history = new History(steps);
    open.set(id, this as unknown as Doc<object>);
  }

  static find<T extends object>(sort: Sort<T>, id: string): Doc<T> | undefined {
    const doc = open.get(id) as Doc<T> | undefined;
    return doc?.sort === sort ? doc : undefined;
  }

  /** The work that is only in this tab, as it would be stored. */
  static unsavedRecords(): DocRecord[] {
    const unsaved = [...open.values()].filter((doc) => doc.isDirty || doc.sent);
    return unsaved.map((doc) => recordOf(doc.sort, doc.id, doc.get())).reverse();
  }

  /** Takes up a change that a closed tab had no time or no room to store. */
  static async recover<T extends object>(sort: Sort<T>, name: string, entry: Entry) {
    const [base, sent, data] = [entry.base, entry.sent, entry].map((each) =>
      parsed(sort, each?.data),
    );
    if (!base || !data) return;
    // A second tab's unstored work on the same document becomes a document of its own.
    const id = open.get(entry.id)?.isDirty ? newId() : entry.id;
    const doc = new Doc(sort, id, data, "", await readSteps(id));
    if (!equal(base, data)) doc.history.add("past", data, base, entry.tab);
    doc.base = { stamp: entry.base.stamp, data: base };
    doc.entryName = name;
    doc.isDirty = true;
    doc.exchanges = doc.exchange(sent && entry.sent && { stamp: entry.sent.stamp, data: sent });
    await doc.exchanges;
  }

  get isStored(): boolean {
    return this.base.stamp !== "";
  }

  get canUndo(): boolean {
    return this.history.has("past");
  }

  get canRedo(): boolean {
    return this.history.has("future");
  }

  /** Changes in a row with the same `group`, such as the keys of one clue, are undone as one. */
  change(changes: Partial<T>, group?: string): void {
    const value = { ...this.get(), ...changes };
    this.history.record(this.get(), value, group);
    this.keep(value);
  }

  /** Adds what the engine has worked out for it. That is no step of undo. */
  amend(changes: Partial<T>): void {
    this.keep({ ...this.get(), ...changes });
  }

  readonly undo = (): void => {
    this.travel("past", "future");
  };

  readonly redo = (): void => {
    this.travel("future", "past");
  };

  /** Stores it as it is, with the present date. */
  touch(): Promise<void> {
    this.isDirty = true;
    this.writeJournal();
    return this.follow();
  }

  /** Brings it and its record into step. */
  follow(isOurWrite = false): Promise<void> {
    if (!(isOurWrite && this.sent)) this.exchanges = this.exchanges.then(() => this.exchange());
    return this.exchanges;
  }

  /** A step changes only what it changed before, so what other tabs did since then stays. */
  private travel(way: keyof Steps, back: keyof Steps): void {
    const step = this.history.take(way);
    if (!step) return;
    const [from, to] = [step.from, step.to].map((data) =>
      step.tab === THIS_TAB ? (data as T) : parsed(this.sort, data),
    );
    const value = from && to && this.merged(from, to, this.get());
    if (value) this.history.add(back, value, this.get());
    else notice.set({ text: "That step was skipped, as another tab has changed the same part." });
    this.keep(value ?? { ...this.get() });
  }

  private keep(value: T): void {
    this.set(value);
    void this.touch();
  }

  private merged(base: T, ours: T, theirs: T): T | undefined {
    if (base === theirs) return ours;
    const value = merge(base, ours, theirs);
    return value && v.is(this.sort.schema, value) ? value : undefined;
  }

  private writeJournal(): void {
    const { id, base, sent } = this;
    const entry = { id, tab: THIS_TAB, sort: this.sort.name, base, sent, data: this.get() };
    writeEntry(this.entryName, this.isDirty || sent ? entry : undefined);
  }

  /** `earlier` is a write that a closed tab began, which the record may or may not hold. */
  private async exchange(earlier?: Revision<T>): Promise<void> {
    const data = this.get();
    const sent = (this.sent = this.isDirty ? { stamp: newId(), data } : undefined);
    this.isDirty = false;
    if (sent) this.writeJournal();
    try {
      const record = await transact(async (records) => {
        const stored = await records.get(this.id);
        if (earlier && stored?.stamp === earlier.stamp) this.base = { ...earlier, stamp: "" };
        if (!sent) return stored;
        await records.changeSteps(this.id, (steps) => this.history.storedOver(steps));
        return this.write(records, sent, stored);
      });
      this.adopt(sent?.data ?? this.base.data, record);
      if (sent) noteRefusal(this.id, undefined);
    } catch (error) {
      this.isDirty ||= !!sent;
      if (sent) noteRefusal(this.id, isQuota(error) ? "full" : "blocked");
    }
    this.sent = undefined;
    if (sent) this.writeJournal();
  }

  /** Where another tab has changed the same part meanwhile, its work is kept as a copy. */
  private write(records: Transaction, sent: Revision<T>, stored?: DocRecord): DocRecord {
    let data: T | undefined = sent.data;
    if (stored && stored.stamp !== this.base.stamp) {
      const theirs = readData(this.sort, stored);
      data = theirs && this.merged(this.base.data, sent.data, theirs);
      if (!data) {
        const copy = copyOf(this.sort, stored, "from another tab");
        records.put(copy);
        notice.set({
          text: `Two tabs changed the same part. The library has “${copy.title}” too.`,
        });
      }
    }
    const record = recordOf(this.sort, this.id, data ?? sent.data, sent.stamp);
    records.put(record);
    return record;
  }

  /** Takes in what a record has that `known` lacks, and keeps what has been typed since. */
  private adopt(known: T, record?: DocRecord): void {
    this.isDeleted = record ? !!record.deleted : this.isStored;
    if (!record || record.stamp === this.base.stamp) return;
    const theirs = record.data === known ? known : readData(this.sort, record);
    const value = theirs && this.merged(known, this.get(), theirs);
    // After a conflict the stamps differ, so the next write keeps both versions.
    this.base = value ? { stamp: record.stamp, data: theirs } : { stamp: newId(), data: known };
    if (!value || equal(value, this.get())) return;
    this.history.endGroup();
    this.set(value);
  }
}
