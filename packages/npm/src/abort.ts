// Calls that share a signal share one listener, as Node.js takes more than ten for a leak.
const listening = new WeakMap<AbortSignal, Set<() => void>>();

/** Gives the function that stops listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = listening.get(signal) ?? new Set();
  if (!listening.has(signal))
    signal.addEventListener("abort", () => listeners.forEach((each) => each()));
  listening.set(signal, listeners.add(listener));
  return () => void listeners.delete(listener);
}
