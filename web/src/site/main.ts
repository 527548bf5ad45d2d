/** The page as a static site. */
import "../main";
import { listVariants } from "../api/client";
import { keepOffline } from "./offline";

/** Leaves the network to the first view. */
const PAUSE_MS = 1000;

// Any request about sudoku will do. It also starts the engine's download, before any view asks for it.
const whenIdle = listVariants(new AbortController().signal)
  .catch(() => undefined)
  .then(() => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)));

// Where the browser refuses a service worker, the site still works online.
keepOffline(whenIdle).catch(() => undefined);
