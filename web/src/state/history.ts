/** The undo of a document in this tab. Its latest steps outlast a reload, in sessionStorage. */
import * as v from "valibot";

const MOST_STEPS = 500;
const MOST_KEPT = 20;
const PREFIX = "cruxel.undo.";

/** Taking it changes `from` into `to`. */
export interface Step<T> {
  from: T;
  to: T;
}

export class History<T> {
  past: Step<T>[] = [];
  future: Step<T>[] = [];
  private group: string | undefined;
  private readonly key: string;

  constructor(id: string, schema: v.GenericSchema<unknown, T>) {
    this.key = PREFIX + id;
    try {
      const steps = v.array(v.object({ from: schema, to: schema }));
      const kept = sessionStorage.getItem(this.key) ?? "[[], []]";
      // A tab that is duplicated from this one must not inherit them.
      sessionStorage.removeItem(this.key);
      [this.past, this.future] = v.parse(v.tuple([steps, steps]), JSON.parse(kept));
    } catch {
      // Then the history starts here.
    }
  }

  /** A change in the same group as the one before it joins that one's step. */
  record(before: T, after: T, group?: string): void {
    const joined = group && group === this.group ? this.past.pop() : undefined;
    this.past = [...this.past, { from: after, to: joined?.to ?? before }].slice(-MOST_STEPS);
    this.future = [];
    this.group = group;
  }

  endGroup(): void {
    this.group = undefined;
  }

  /** Keeps as many of the latest steps as there is room for. */
  keep(most = MOST_KEPT): void {
    if (most === 0 || this.past.length + this.future.length === 0) return;
    try {
      const kept = [this.past.slice(-most), this.future.slice(-most)];
      sessionStorage.setItem(this.key, JSON.stringify(kept));
    } catch {
      this.keep(most >> 1);
    }
  }
}
