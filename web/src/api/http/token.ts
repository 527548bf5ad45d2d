/** The bearer token of a server that demands one. It is kept until the tab is closed. */
import { Store } from "../../state/store";

const KEY = "cruxel.token";
let waiting: (() => void)[] = [];
let token = "";
try {
  token = sessionStorage.getItem(KEY) ?? "";
} catch {
  // Storage is turned off, so the token is asked for at each visit.
}

export const tokenNeed = new Store<"none" | "missing" | "wrong">("none");

export function currentToken(): string {
  return token;
}

/** Settles once the user has given another token than the one that was refused. */
export function replaceToken(refused: string): Promise<void> {
  if (refused !== token) return Promise.resolve();
  tokenNeed.set(token ? "wrong" : "missing");
  return new Promise((resolve) => waiting.push(resolve));
}

export function giveToken(given: string): void {
  token = given;
  tokenNeed.set("none");
  for (const resume of waiting) resume();
  waiting = [];
  try {
    sessionStorage.setItem(KEY, token);
  } catch {
    // As above.
  }
}
