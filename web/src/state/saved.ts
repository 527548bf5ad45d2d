import * as v from "valibot";
import { equal } from "./merge";
import { Store } from "./store";

/** A setting is stored as {version, data}. A schema that old data fails needs a new version. */
const VERSION = 1;

export const storageTrouble = new Store("");

/** A newer cruxel may have written what cannot be read, so it must outlast the next change. */
export function setAside(key: string, text: string): void {
  if (localStorage.getItem(`${key}.unread`) === text) return;
  storageTrouble.set("Some saved work is damaged or from a newer cruxel, and was not opened.");
  localStorage.setItem(`${key}.unread`, text);
}

export function readSaved<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  const format = v.object({ version: v.literal(VERSION), data: schema });
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), format), text);
  return read.success ? read.output.data : undefined;
}

/** Settings that hold for all documents. They survive a reload, and follow the other tabs. */
export class Saved<T extends object> extends Store<T> {
  /** By name, for exporting and importing them. */
  static readonly all = new Map<string, { get: () => object; absorb: (data: unknown) => void }>();
  private readonly key: string;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly initial: T,
    /** The members that are texts with an item on each line. */
    private readonly lists: (keyof T)[] = [],
  ) {
    super(initial);
    this.key = `cruxel.${name}`;
    Saved.all.set(name, this);
    this.load();
    addEventListener("storage", ({ key }) => {
      if (key === this.key) this.load();
    });
  }

  change(changes: Partial<T>): void {
    const data = { ...this.get(), ...changes };
    this.set(data);
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, data }));
    } catch {
      storageTrouble.set("This browser will not store your settings and word lists.");
    }
  }

  /** Takes another browser's settings where none were chosen here, and joins the lists of both. */
  absorb(data: unknown): void {
    const read = v.safeParse(this.schema, data);
    if (!read.success) return;
    const members = Object.entries(read.output).map(([key, theirs]: [string, unknown]) => {
      const name = key as keyof T;
      const ours = this.get()[name];
      if (equal(ours, this.initial[name])) return [name, theirs];
      if (!this.lists.includes(name)) return [name, ours];
      const lines = String(ours).split("\n");
      const others = String(theirs).split("\n");
      return [
        name,
        [...lines, ...others.filter((line) => line && !lines.includes(line))].join("\n"),
      ];
    });
    this.change(Object.fromEntries(members) as Partial<T>);
  }

  private load(): void {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return;
      const data = readSaved(this.schema, text);
      if (data) this.set(data);
      else setAside(this.key, text);
    } catch {
      // Blocked or full storage is reported at the first change.
    }
  }
}
