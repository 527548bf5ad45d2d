/** Requests to the server, with its token, its uploaded word lists and its errors seen to. */
import type { List, Options, Refusal } from "../engine";
import { Problem, problemIn } from "../problem";
import { gather } from "../remarks";
import type { Notice } from "../types";
import { currentToken, replaceToken } from "./token";

const noReply = (message: string) => new Problem(message, { code: "no-reply" });

const UNAUTHORISED = 401;
const hashes = new WeakMap<Blob, string>();

export async function send(path: string, request: RequestInit, accept = "*/*"): Promise<Response> {
  const token = currentToken();
  const headers = { Accept: accept, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { ...request, headers }).catch(() => {
    throw noReply("cruxel does not answer. Start it again, and your work will still be here.");
  });
  if (response.ok) return response;
  if (response.status === UNAUTHORISED) {
    await replaceToken(token);
    return send(path, request, accept);
  }
  const refusal = (await response.json().catch(() => null)) as Partial<Refusal> | null;
  if (typeof refusal?.error !== "string")
    throw noReply(`the server answered with status ${response.status}`);
  throw problemIn({ code: "server-error", ...refusal, error: refusal.error });
}

/** For a reply whose body cannot be read. */
export function brokenOff(): never {
  throw noReply("the server stopped before it had finished");
}

export function jsonOf<T>(response: Response): Promise<T> {
  return response.json().catch(brokenOff) as Promise<T>;
}

export async function upload(list: Blob, signal: AbortSignal) {
  const response = await send("v1/wordlists", { method: "POST", body: list, signal });
  const reply = await jsonOf<{ hash: string; notices: Notice[] }>(response);
  gather(signal, reply.notices);
  hashes.set(list, reply.hash);
  return reply;
}

async function nameOf(list: List, signal: AbortSignal): Promise<List> {
  return list instanceof Blob ? (hashes.get(list) ?? (await upload(list, signal)).hash) : list;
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
