import { notLoaded } from "../error.js";
import type { FromWorker, Platform } from "../messages.js";

/** A worker's script must have the page's origin, so one from elsewhere is imported by a stub. */
function localScript(url: string): string {
  if (new URL(url).origin === location.origin) return url;
  const stub = new Blob([`importScripts(${JSON.stringify(url)})`], { type: "text/javascript" });
  return URL.createObjectURL(stub);
}

export const platform: Platform = {
  get cores() {
    return navigator.hardwareConcurrency || 1;
  },

  // Bundlers find and copy the files by this very pattern.
  urls: () => ({
    "worker.js": new URL("./worker.js", import.meta.url).href,
    "cruxel.wasm": new URL("./cruxel.wasm", import.meta.url).href,
    "deferred.wasm": new URL("./deferred.wasm", import.meta.url).href,
    "english.bin": new URL("./english.bin", import.meta.url).href,
    "clues.bin": new URL("./clues.bin", import.meta.url).href,
  }),

  resolve: (folder) =>
    new URL(folder, typeof document === "object" ? document.baseURI : location.href).href,

  async read(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },

  startThread({ "worker.js": url = "" }, receive, fail) {
    const worker = new Worker(localScript(url), { name: "cruxel" });
    worker.onmessage = (event: MessageEvent<FromWorker>) => receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(notLoaded(url, event.message || "the worker did not start"));
    };
    return {
      post: (message, moved = []) => worker.postMessage(message, moved),
      hold: () => undefined,
      terminate: () => worker.terminate(),
    };
  },

  warn: (message) => console.warn(`cruxel: ${message}`),
};
