import { Store } from "./store";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

/** What the page has to say that belongs to no control. It stays in view until it is dismissed. */
export const notice = new Store<Notice | undefined>(undefined);
