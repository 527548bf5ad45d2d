import { readFile } from "node:fs/promises";
import { cpus } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import type { Platform } from "../messages.js";

const FILES = ["cruxel.wasm", "deferred.wasm", "english.bin", "clues.bin"];

export const platform: Platform = {
  cores: cpus().length,

  urls: () =>
    Object.fromEntries(
      FILES.map((name) => [name, pathToFileURL(join(__dirname, "..", "browser", name)).href]),
    ),

  resolve: (folder) => (folder instanceof URL ? folder : pathToFileURL(folder)).href,

  read: (url) => readFile(new URL(url)),

  startThread(_urls, receive, fail) {
    // It must not inherit flags such as --input-type, which apply only to the main script.
    const worker = new Worker(join(__dirname, "worker.cjs"), { execArgv: [] });
    worker.on("message", receive).on("error", fail);
    return {
      post: (message, moved) => worker.postMessage(message, moved),
      hold: (holds) => (holds ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },

  warn: (message, code) => process.emitWarning(message, { type: "CruxelWarning", code }),
};
