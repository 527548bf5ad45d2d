/** What the page has to say that belongs to no control. */
import type { Problem } from "../api/problem";
import { ListStore, Store } from "./store";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

/** It stays at the foot of the page until it is dismissed, or the view changes. */
export const notice = new Store<Notice | undefined>(undefined);

/** The queries that have failed and can be retried. */
export const failures = new ListStore<Problem>();

/** The problems that a view is showing beside their cause. */
export const shownProblems = new ListStore<Problem>();

/** For each query that has long been silent, the function that cancels it. */
export const slowQueries = new ListStore<() => void>();

/** The warnings that came with making or opening a document. They stand above it. */
export const arrival = new Store<{ remarks: string[]; id?: string }>({ remarks: [] });

/** Gives warnings to the document that is shown next. */
export function announce(remarks: string[]): void {
  arrival.set({ remarks });
}
