/** The address is #VIEW, #VIEW/ID for one of its documents, or a shared link. */
import { Store, useStore } from "./store";

export const SHARE_PREFIX = "#share/";

/** Is undefined between two views. */
const address = new Store<string | undefined>(location.hash);
addEventListener("hashchange", () => {
  address.set(location.hash);
});

export function addressOf(view: string, id?: string): string {
  return id ? `#${view}/${id}` : `#${view}`;
}

export function goTo(view: string, id?: string): void {
  // A shared link leaves the history, or Back would only lead forward again.
  if (location.hash.startsWith(SHARE_PREFIX)) location.replace(addressOf(view, id));
  else location.hash = addressOf(view, id);
  address.set(location.hash);
}

/** Names the view's document in the address, with no step in the history. */
export function settleOn(view: string, id: string): void {
  // The user may have moved on, with the event still to come.
  if (location.hash !== address.get()) return;
  history.replaceState(null, "", addressOf(view, id));
  address.set(location.hash);
}

/** Shows nothing until `goTo`, so that no key meant for the next document reaches this one. */
export function leaveView(): void {
  address.set(undefined);
}

export function useRoute(): { view?: string; id?: string; link?: string } {
  const hash = useStore(address);
  if (hash === undefined) return {};
  if (hash.startsWith(SHARE_PREFIX)) return { link: hash };
  const [view, id] = hash.slice(1).split("/");
  return { view, id };
}
