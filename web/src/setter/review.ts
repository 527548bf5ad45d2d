/** What the engine makes of a draft: its picture, and the lines that it refuses. */
import { useCallback, useState } from "react";
import { describe } from "../api/client";
import { Problem } from "../api/problem";
import type { SudokuInfo } from "../api/types";
import { useQuery, type Answer } from "../state/useQuery";
import type { Draft } from "./draft";
import { linesOf, NO_BOXES, regionsLine, ruleLine } from "./notation";

export interface Review {
  /** Of the draft without its refused lines. */
  info: SudokuInfo;
  /** Why each of those is refused. */
  refusals: Map<string, string>;
  /** Why the regions are, if they are. Clues depend on those, so nothing can then be counted. */
  regionsFault?: string;
}

/** The engine stops at the first line that it refuses, so they are taken out one by one. */
async function reviewOf(text: string, regions: string | undefined, signal: AbortSignal) {
  const refusals = new Map<string, string>();
  for (let lines = text.split("\n"); ;) {
    try {
      const info = await describe<SudokuInfo>(lines.join("\n"), signal);
      return { info, refusals, regionsFault: refusals.get(regions ?? "") };
    } catch (error) {
      const line = error instanceof Problem && error.line && lines[error.line - 1];
      if (!line || !line.includes(":") || line === lines[0] || refusals.has(line)) throw error;
      // Its advice is about typing the line.
      refusals.set(line, error.message.replace(/; write it as .*/, ""));
      lines = lines.filter((each) => each !== line);
      if (line === regions) lines.push(ruleLine(NO_BOXES));
    }
  }
}

/** Its `latest` outlasts a failed request, so that the clues stay in sight. */
export function useReview(draft: Draft): Answer<Review> {
  const text = linesOf(draft).join("\n");
  const regions = regionsLine(draft);
  const answer = useQuery(
    useCallback((signal: AbortSignal) => reviewOf(text, regions, signal), [text, regions]),
  );
  const [latest, setLatest] = useState<Review>();
  if (answer.data && answer.data !== latest) setLatest(answer.data);
  return { ...answer, latest };
}
