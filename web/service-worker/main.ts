/**
 * Serves the site from caches: one for each release's folder, and one for the files above those.
 * Storing a release's page, which is done last, is what switches to it.
 *
 * So any worker serves any release, and a new one waits until no page is open. It must not skip
 * waiting: Chromium can then hang the requests that reach the old worker as it stops.
 */
import { MEND, type Stored } from "../src/site/messages";

declare const self: ServiceWorkerGlobalScope;
/** The bundler gives these: the release's folder, and the files that are stored at once. */
declare const RELEASE: string;
declare const FILES: string[];
/** The hashes of that folder's files. One that is still being uploaded must never be stored. */
declare const INTEGRITY: Partial<Record<string, string>>;

const ROOT = new URL(".", self.location.href);
/** Caches belong to the whole origin, so their names say which copy of the site they are of. */
const PREFIX = `cruxel ${ROOT.pathname} `;
const PAGE = "index.html";

function releaseOf(file: string): string | undefined {
  return /^release-\w+(?=\/)/.exec(file)?.[0];
}

function cacheFor(file: string): string {
  return PREFIX + (releaseOf(file) ?? "top");
}

function findStored(file: string): Promise<Response | undefined> {
  return caches.match(file, { cacheName: cacheFor(file), ignoreVary: true });
}

async function store(file: string, response: Response): Promise<void> {
  await (await caches.open(cacheFor(file))).put(file, response);
}

/** Some hosts answer for a missing file with a page, and status 200. */
function isAsset(response: Response): boolean {
  return response.status === 200 && !response.headers.get("Content-Type")?.includes("text/html");
}

async function download(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache", integrity: INTEGRITY[file] });
  if (file !== PAGE) {
    if (!isAsset(response)) throw new Error(`${file} is missing`);
    return response;
  }
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE)) throw new Error(`${PAGE} is of another release`);
  // A new response, as a navigation refuses one that was redirected.
  return new Response(html, { headers: response.headers });
}

/** One file at a time, which leaves most of the network to the page. */
async function storeMissing(files: string[]): Promise<void> {
  for (const file of files) if (!(await findStored(file))) await store(file, await download(file));
}

async function announce(): Promise<void> {
  const message: Stored = { root: ROOT.href, release: RELEASE };
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) page.postMessage(message);
}

async function install(): Promise<void> {
  await storeMissing(FILES.filter(releaseOf));
  for (const file of [...FILES.filter((each) => !releaseOf(each)), PAGE])
    await store(file, await download(file));
  if (self.registration.active) await announce();
}

async function deleteOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(`${PREFIX}release-`) && !name.endsWith(RELEASE),
  );
  // One of them may be the next.
  if (self.registration.installing ?? self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function activate(): Promise<void> {
  await deleteOtherReleases();
  await self.clients.claim();
  await announce();
}

/** What is not stored at once, such as a rare font, is stored when it is first used. */
async function respond(event: FetchEvent, file: string): Promise<Response> {
  const stored = await findStored(file).catch(() => undefined);
  if (stored) return stored;
  const response = await fetch(event.request, { integrity: INTEGRITY[file] });
  if (releaseOf(file) && isAsset(response)) event.waitUntil(store(file, response.clone()));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === MEND) event.waitUntil(storeMissing([...FILES, PAGE]));
});
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(ROOT.href)) return;
  const file = pathname.slice(ROOT.pathname.length) || PAGE;
  // The folder may also hold files that are not ours, and those are left alone.
  if (file === PAGE || FILES.includes(file) || releaseOf(file))
    event.respondWith(respond(event, file));
});
