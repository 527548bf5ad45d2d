import { Store, useStore } from "./store";

export const VIEWS = {
  sudoku: "Sudoku",
  alphametic: "Alphametic",
  fillin: "Fill-in",
  crossword: "Crossword",
  editor: "Construct",
  worksheet: "Worksheet",
} as const;

export type View = keyof typeof VIEWS;

export const SHARE_PREFIX = "#share/";

const address = new Store(location.hash);
addEventListener("hashchange", () => {
  address.set(location.hash);
});

export function addressOf(view: View): string {
  return `#${view}`;
}

export function goTo(view: View): void {
  // A shared link leaves the history, or Back would open it again over the player's progress.
  if (location.hash.startsWith(SHARE_PREFIX)) location.replace(addressOf(view));
  else location.hash = addressOf(view);
}

/** The view that the address names, or else the shared link that it is. */
export function useRoute(): { view?: View; link: string } {
  const link = useStore(address);
  if (link.startsWith(SHARE_PREFIX)) return { link };
  const name = link.slice(1);
  return { view: Object.hasOwn(VIEWS, name) ? (name as View) : "sudoku", link };
}
