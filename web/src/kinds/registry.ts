import { generate } from "../api/client";
import { Problem } from "../api/problem";
import type { Options } from "../api/engine";
import type { Catalogue } from "../play/game";
import * as catalogues from "./catalogues";

export const CATALOGUES = Object.values<Catalogue>(catalogues).sort((a, b) => a.order - b.order);

export function findCatalogue(name: string): Catalogue | undefined {
  return CATALOGUES.find(({ kind }) => kind === name);
}

/** The engine may know a kind that the page does not. */
export function catalogueOf(kind: string): Catalogue {
  const catalogue = findCatalogue(kind);
  if (!catalogue) throw new Problem(`this page cannot play puzzles of the kind “${kind}”`);
  return catalogue;
}

export function labelOf(kind: string): string {
  return findCatalogue(kind)?.label ?? kind;
}

/** A new puzzle that is ready to be played. */
export async function makePuzzle(kind: string, options: Options, signal: AbortSignal) {
  const { text, remarks } = await generate({ kind, ...options }, signal);
  return { remarks, text: (await catalogueOf(kind).finish?.(text, signal)) ?? text };
}
