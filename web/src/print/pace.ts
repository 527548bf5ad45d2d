const SLICE_MS = 20;

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Gives what long work awaits at each step, so that the page responds and the work can be stopped. */
export function pacer(signal: AbortSignal): () => Promise<void> {
  let started = performance.now();
  return async () => {
    if (performance.now() - started > SLICE_MS) {
      await nextTask();
      started = performance.now();
    }
    signal.throwIfAborted();
  };
}
