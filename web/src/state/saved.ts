import * as v from "valibot";
import { Store } from "./store";

/** A setting is stored as {version, data}. A change to a schema that old data fails needs a new one. */
const VERSION = 1;

export const storageTrouble = new Store("");
export const UNREADABLE = "Some saved work is damaged or from a newer cruxel, and was not opened.";

export function readSaved<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  const format = v.object({ version: v.literal(VERSION), data: schema });
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), format), text);
  return read.success ? read.output.data : undefined;
}

/** Settings that hold for all documents. They survive a reload, and follow the other tabs. */
export class Saved<T> extends Store<T> {
  private readonly key: string;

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

  change(changes: Partial<T>): void {
    const data = { ...this.get(), ...changes };
    this.set(data);
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, data }));
    } catch {
      storageTrouble.set("This browser will not store your settings.");
    }
  }

  private load(): void {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return;
      const data = readSaved(this.schema, text);
      if (data) return this.set(data);
      storageTrouble.set(UNREADABLE);
      // A newer cruxel may have written it, so it must outlast the next change.
      localStorage.setItem(`${this.key}.unread`, text);
    } catch {
      // Blocked or full storage is reported at the first change.
    }
  }
}
