/** The page's side of working offline. web/service-worker/ has the other. */
import { notice } from "../state/notice";
import { cacheName, cachePrefix, TIDY, type Stored } from "./release";

/** The scripts lie in a folder that is named for their release. */
const ROOT = new URL("..", import.meta.url);
const OWN_CACHE = cacheName(ROOT, new URL(import.meta.url).pathname.split("/").at(-2) ?? "");

const GLANCE_MS = 5000;

function mention(text: string): void {
  if (notice.get()) return;
  const said = { text };
  notice.set(said);
  setTimeout(() => notice.get() === said && notice.set(undefined), GLANCE_MS);
}

function announce({ data: { stored } }: MessageEvent<Partial<Stored>>): void {
  const action = { label: "Reload", run: () => location.reload() };
  if (stored === OWN_CACHE) mention("cruxel now works offline too.");
  else if (stored?.startsWith(cachePrefix(ROOT)))
    notice.set({ text: "A new version of cruxel is ready.", action });
}

/** Has the whole site stored, once `whenIdle` settles. Only a secure origin can. */
export async function keepOffline(whenIdle: Promise<unknown>): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = announce;
  const untilClosed = () => new Promise(() => undefined);
  navigator.locks.request(OWN_CACHE, { mode: "shared" }, untilClosed).catch(() => undefined);
  await whenIdle;
  const address = new URL("service-worker.js", ROOT);
  const registration = await navigator.serviceWorker.register(address, { updateViaCache: "none" });
  registration.active?.postMessage(TIDY);
  // An installed app may stay open for weeks, and the browser looks only when a page is loaded.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
