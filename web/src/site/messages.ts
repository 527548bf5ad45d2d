/** What the page and its service worker say to each other. They may be of different releases. */

/** To the worker: store again what is missing, as another app of this origin may empty all caches. */
export const MEND = "mend";

/** To the pages of the origin: a reload of the site at this address now gives this release. */
export interface Stored {
  root: string;
  release: string;
}
