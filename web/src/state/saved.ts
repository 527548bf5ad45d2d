import * as v from "valibot";
import { Store } from "./store";

/** Work is stored as {version, data}. A change to a schema that old data fails needs a new one. */
const VERSION = 1;
const MOST_UNDOS = 500;

export const storageTrouble = new Store("");

/** A value that survives a reload, follows the browser's other tabs, and can be undone. */
export class Saved<T> extends Store<T> {
  private readonly key: string;
  private past: T[] = [];
  private future: T[] = [];
  private lastGroup: string | undefined;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    initial: T,
  ) {
    super(initial);
    this.key = `cruxel.${name}`;
    this.load();
    addEventListener("storage", ({ key }) => {
      if (key === this.key) this.load();
    });
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same `group`, such as the keys of one clue, are undone as one. */
  change(changes: Partial<T>, group?: string): void {
    if (!group || group !== this.lastGroup)
      this.past = [...this.past, this.get()].slice(-MOST_UNDOS);
    this.future = [];
    this.keep({ ...this.get(), ...changes }, group);
  }

  readonly undo = (): void => {
    this.travel(this.past, this.future);
  };

  readonly redo = (): void => {
    this.travel(this.future, this.past);
  };

  private travel(from: T[], to: T[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.get());
    this.keep(value);
  }

  private keep(data: T, group?: string): void {
    this.lastGroup = group;
    this.set(data);
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, data }));
    } catch {
      storageTrouble.set("This browser will not store your work. Download it before you leave.");
    }
  }

  private load(): void {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.key);
      const format = v.object({ version: v.literal(VERSION), data: this.schema });
      if (text !== null) this.set(v.parse(format, JSON.parse(text)).data);
    } catch {
      if (text !== null) this.setAside(text);
    }
  }

  /** A newer cruxel may have written it, so it must outlast the next change. */
  private setAside(text: string): void {
    storageTrouble.set("Some saved work is damaged or from a newer cruxel, and was not opened.");
    try {
      localStorage.setItem(`${this.key}.unread`, text);
    } catch {
      // With no room for a copy, nothing more can be done.
    }
  }
}
