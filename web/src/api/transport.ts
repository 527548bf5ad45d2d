/** Requests to the server, with its token, its uploaded word lists and its errors seen to. */
import { Problem } from "./problem";
import { currentToken, replaceToken } from "./token";
import type { Cause, Notice } from "./types";
import { reworded } from "./wording";

/** A verb's options. A Blob among the `words` is uploaded, and then named by its hash. */
export interface Options {
  words?: (string | Blob)[];
  [option: string]: unknown;
}

export interface Refusal extends Cause {
  error: string;
}

export function problemIn(refusal: Refusal): Problem {
  return new Problem(reworded(refusal.error, refusal), refusal);
}

const UNAUTHORISED = 401;
const hashes = new WeakMap<Blob, string>();

export async function send(path: string, request: RequestInit, accept = "*/*"): Promise<Response> {
  const token = currentToken();
  const headers = { Accept: accept, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { ...request, headers }).catch(() => {
    throw new Problem("cruxel does not answer. Start it again, and your work will still be here.");
  });
  if (response.ok) return response;
  if (response.status === UNAUTHORISED) {
    await replaceToken(token);
    return send(path, request, accept);
  }
  const refusal = (await response.json().catch(() => ({
    error: `the server answered with status ${response.status}`,
  }))) as Refusal;
  throw problemIn(refusal);
}

export async function upload(list: Blob, signal: AbortSignal) {
  const response = await send("v1/wordlists", { method: "POST", body: list, signal });
  const reply = (await response.json()) as { hash: string; notices: Notice[] };
  hashes.set(list, reply.hash);
  return reply;
}

async function nameOf(list: string | Blob, signal: AbortSignal): Promise<string> {
  return typeof list === "string" ? list : (hashes.get(list) ?? (await upload(list, signal)).hash);
}

export async function post(verb: string, options: Options, signal: AbortSignal, accept?: string) {
  const attempt = async () => {
    const lists = options.words?.map((list) => nameOf(list, signal));
    const body = JSON.stringify({ ...options, words: lists && (await Promise.all(lists)) });
    return send(`v1/${verb}`, { method: "POST", body, signal }, accept);
  };
  try {
    return await attempt();
  } catch (error) {
    // A server forgets its uploads when it stops or holds too many.
    if (!(error instanceof Problem) || error.code !== "unknown-word-list") throw error;
    for (const list of options.words ?? []) if (list instanceof Blob) hashes.delete(list);
    return attempt();
  }
}
