/** How long a search may take, where no server decides it. */

/** For what the page finds out by itself, with nobody waiting to cancel it. */
const UNASKED_SECONDS = 10;
/** Even work that shows its progress and Cancel ends, and gives what it has found. */
const ASKED_SECONDS = 60;

const askedFor = new WeakSet<AbortSignal>();

/** Says that the user has started the work that has this signal. */
export function markAskedFor(signal: AbortSignal): void {
  askedFor.add(signal);
}

export function secondsFor(signal: AbortSignal): number {
  return askedFor.has(signal) ? ASKED_SECONDS : UNASKED_SECONDS;
}
