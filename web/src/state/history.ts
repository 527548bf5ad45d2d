/**
 * The undo of a document in this tab. Its latest steps are stored with the document, and pass to
 * whichever tab opens it once this one is closed.
 */
import { otherTabs, THIS_TAB } from "./tabs";

const MOST_STEPS = 500;
const MOST_STORED = 50;

/** Taking it changes `from` into `to`. An earlier cruxel may have stored them. */
export interface Step {
  from: unknown;
  to: unknown;
  tab: string;
}

export interface Steps {
  past: Step[];
  future: Step[];
}

export const NO_STEPS: Steps = { past: [], future: [] };

const isOthers = ({ tab }: Step) => otherTabs.get().includes(tab);

export class History {
  private readonly steps: Steps;
  private group: string | undefined;

  constructor(stored: Steps) {
    this.steps = { ...stored };
  }

  has(way: keyof Steps): boolean {
    return this.own(way).length > 0;
  }

  add(way: keyof Steps, from: unknown, to: unknown, tab = THIS_TAB): void {
    this.steps[way] = [...this.own(way), { from, to, tab }].slice(-MOST_STEPS);
  }

  take(way: keyof Steps): Step | undefined {
    this.endGroup();
    return this.own(way).pop();
  }

  /** A change in the same group as the one before it joins that one's step. */
  record(before: unknown, after: unknown, group?: string): void {
    const joined = group && group === this.group ? this.take("past") : undefined;
    this.add("past", after, joined?.to ?? before);
    this.steps.future = [];
    this.group = group;
  }

  endGroup(): void {
    this.group = undefined;
  }

  /** What to store in place of `stored`, of which the other tabs still need their own steps. */
  storedOver(stored: Steps): Steps {
    const latest = (way: keyof Steps) => [
      ...stored[way].filter(isOthers),
      ...this.own(way)
        .slice(-MOST_STORED)
        .map((step) => ({ ...step, tab: THIS_TAB })),
    ];
    return { past: latest("past"), future: latest("future") };
  }

  /** Another tab may answer only after its steps were read, so they are left out at each use. */
  private own(way: keyof Steps): Step[] {
    return (this.steps[way] = this.steps[way].filter((step) => !isOthers(step)));
  }
}
