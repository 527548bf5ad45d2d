// A worker in the midst of a search receives no messages, but it can see whether a gate is open.
// A stream puts gates among its results, and waits at each until the reader has opened it. A long
// call has one, its exit, that is opened to cancel it.
//
// A gate is shared memory where that can be shared. Elsewhere it is a blob URL, opened by revoking
// it: a worker can see that with a synchronous request, and a page needs no special headers.

export type Gate = Int32Array | string;

const FIRST_NAP_MS = 1;
const LONGEST_NAP_MS = 200;

/** The blob has a type, or Firefox would try to parse it as XML. */
export function closedGate(): Gate {
  // Node.js has no crossOriginIsolated, and shares memory freely.
  const canShare = (globalThis as { crossOriginIsolated?: boolean }).crossOriginIsolated ?? true;
  return canShare && typeof SharedArrayBuffer === "function"
    ? new Int32Array(new SharedArrayBuffer(4))
    : URL.createObjectURL(new Blob(["closed"], { type: "text/plain" }));
}

export function openGate(gate: Gate): void {
  if (typeof gate === "string") {
    URL.revokeObjectURL(gate);
  } else {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  }
}

/** Where blob URLs may not be fetched, every gate seems open. */
export function isOpen(gate: Gate): boolean {
  if (typeof gate !== "string") return Atomics.load(gate, 0) !== 0;
  const request = new XMLHttpRequest();
  try {
    request.open("GET", gate, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** Something to sleep on. A WebAssembly memory may be shared even where it cannot be sent. */
function pillow(): Int32Array {
  return new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
}

/** Blocks the thread while the gate is closed, and first calls `pausing` if it is. */
export function waitAt(gate: Gate, pausing: () => void): void {
  if (isOpen(gate)) return;
  pausing();
  const cell = typeof gate === "string" ? pillow() : gate;
  for (let nap = FIRST_NAP_MS; !isOpen(gate); nap = Math.min(2 * nap, LONGEST_NAP_MS))
    Atomics.wait(cell, 0, 0, nap);
}
