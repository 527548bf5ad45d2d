/**
 * A shared link ends in #share/VERSION/DATA. In version 1, DATA is the puzzle's text as UTF-8 in
 * base64url, which also keeps a crossword's answers from a glance.
 */
import { Problem } from "../api/problem";
import { SHARE_PREFIX } from "./route";

const VERSION = "1";

export function toBase64(bytes: Uint8Array): string {
  const CHUNK = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export function linkTo(text: string): string {
  const data = toBase64(new TextEncoder().encode(text))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return new URL(`${SHARE_PREFIX}${VERSION}/${data}`, location.href).href;
}

export function textOfLink(link: string): string {
  const [version, data = ""] = link.slice(SHARE_PREFIX.length).split("/");
  if (version !== VERSION) throw new Problem("this link needs a newer version of cruxel");
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder("utf-8", { fatal: true }).decode(
      Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
    );
  } catch {
    throw new Problem("this link is damaged; it may have been cut short");
  }
}
