import { CATALOGUES } from "../kinds/registry";
import { Store, useStore } from "./store";

/** The label of each view, by its name in the address. */
export const VIEWS = new Map([
  ...CATALOGUES.map(({ kind, label }) => [kind, label] as const),
  ["editor", "Construct"],
  ["worksheet", "Worksheet"],
]);

export const SHARE_PREFIX = "#share/";

const address = new Store(location.hash);
addEventListener("hashchange", () => {
  address.set(location.hash);
});

export function addressOf(view: string): string {
  return `#${view}`;
}

export function goTo(view: string): void {
  // A shared link leaves the history, or Back would open it again over the player's progress.
  if (location.hash.startsWith(SHARE_PREFIX)) location.replace(addressOf(view));
  else location.hash = addressOf(view);
}

/** The view that the address names, or else the shared link that it is. */
export function useRoute(): { view?: string; link: string } {
  const link = useStore(address);
  if (link.startsWith(SHARE_PREFIX)) return { link };
  const name = link.slice(1);
  return { view: VIEWS.has(name) ? name : "sudoku", link };
}
