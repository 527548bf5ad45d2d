/** The engine's warnings. They are gathered by the signal of the work that brought them. */
import type { Notice } from "./types";
import { reworded } from "./wording";

const gathered = new WeakMap<AbortSignal, string[]>();

export function worthShowing(notices: Notice[] = []): Notice[] {
  return notices.filter(({ code, page_count }) => code !== "seed-chosen" && !page_count);
}

/** Words a reply's notices for the page, and adds them to those of its work. */
export function gather(signal: AbortSignal, notices?: Notice[]): string[] {
  const remarks = worthShowing(notices).map((notice) => reworded(notice.message, notice));
  gathered.set(signal, [...new Set([...remarksFor(signal), ...remarks])]);
  return remarks;
}

/** Every warning of the requests that were made with a signal, once each. */
export function remarksFor(signal: AbortSignal): string[] {
  return gathered.get(signal) ?? [];
}
