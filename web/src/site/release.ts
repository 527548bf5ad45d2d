/** What the page and its service worker agree on. */

/** Caches belong to the whole origin, so their names say which copy of the site they are of. */
export function cachePrefix(root: URL): string {
  return `cruxel ${root.pathname} `;
}

/** An open page holds a shared lock of the same name, which keeps its release's cache. */
export function cacheName(root: URL, release: string): string {
  return cachePrefix(root) + release;
}

/** From a page to the worker: delete the caches that no page uses, and complete its own. */
export const TIDY = "tidy";

/** From the worker to the pages, when it has stored a release and serves it. */
export interface Stored {
  stored: string;
}
