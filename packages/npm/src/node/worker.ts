import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { serve } from "../serve.js";

parentPort?.on(
  "message",
  serve(
    (message) => parentPort?.postMessage(message),
    (url) => readFileSync(new URL(url)),
  ),
);
