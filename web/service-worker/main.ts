/**
 * Serves the site from a cache of one release. It takes over only when that cache is whole. A page
 * that is open goes on with its own release, whose files lie in a folder and a cache of their own.
 */
import { cacheName, cachePrefix, TIDY, type Stored } from "../src/site/release";

declare const self: ServiceWorkerGlobalScope;
/** The bundler gives these: the release's name, and the files that are stored at once. */
declare const RELEASE: string;
declare const FILES: string[];

const ROOT = new URL(".", self.location.href);
const CACHE = cacheName(ROOT, RELEASE);
const PAGE = "index.html";

/** Some hosts answer for a missing file with a page, and status 200. */
function isAsset(response: Response): boolean {
  return response.status === 200 && !response.headers.get("Content-Type")?.includes("text/html");
}

async function fetchPage(): Promise<Response> {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE)) throw new Error(`${PAGE} is of another release`);
  // A new response, as a navigation refuses one that was redirected.
  return new Response(html, { headers: response.headers });
}

async function fetchAsset(file: string): Promise<Response> {
  const response = await fetch(file, { cache: file.startsWith(RELEASE) ? "default" : "no-cache" });
  if (!isAsset(response)) throw new Error(`${file} is missing`);
  return response;
}

/** One file at a time, which leaves most of the network to the page. */
async function storeMissing(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of [PAGE, ...FILES])
    if (!(await cache.match(file, { ignoreVary: true })))
      await cache.put(file, await (file === PAGE ? fetchPage() : fetchAsset(file)));
}

async function activate(): Promise<void> {
  await self.clients.claim();
  const message: Stored = { stored: CACHE };
  for (const page of await self.clients.matchAll()) page.postMessage(message);
}

async function sweep(): Promise<void> {
  const names = await caches.keys();
  // The next release may be filling its cache.
  if (self.registration.installing ?? self.registration.waiting) return;
  for (const name of names.filter((each) => each.startsWith(cachePrefix(ROOT)) && each !== CACHE))
    await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
      if (lock) await caches.delete(name);
    });
}

/** What is not stored at once, such as a rare font, is stored when it is first used. */
async function respond(event: FetchEvent, file: string): Promise<Response> {
  const folderCache = cacheName(ROOT, file.split("/")[0] ?? "");
  const name = (await caches.has(folderCache)) ? folderCache : CACHE;
  const stored = await caches.match(file, { cacheName: name, ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(event.request);
  if (name === folderCache && isAsset(response)) {
    const copy = response.clone();
    event.waitUntil(caches.open(name).then((cache) => cache.put(file, copy)));
  }
  return response;
}

self.addEventListener("install", (event) => {
  event.waitUntil(storeMissing().then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  // Another app on this origin may have emptied the cache.
  if (event.data === TIDY) event.waitUntil(sweep().then(storeMissing));
});
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(ROOT.href)) return;
  const file = pathname.slice(ROOT.pathname.length) || PAGE;
  // The folder may also hold pages that are not ours.
  if (file === PAGE || FILES.includes(file) || file.startsWith("release-"))
    event.respondWith(respond(event, file));
});
