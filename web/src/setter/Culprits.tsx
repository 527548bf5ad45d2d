/** For a draft with no solution: the clues, rules and givens without any one of which it has one. */
import { useCallback } from "react";
import { stream } from "../api/client";
import type { Outcome } from "../api/types";
import { useQuery } from "../state/useQuery";
import type { Change, Draft } from "./draft";
import { linesOf } from "./notation";
import { RemovalList } from "./RemovalList";
import { removalsOf } from "./removals";

const PAUSE_MS = 300;
const SECONDS_EACH = 0.2;

async function findCulprits(draft: Draft, signal: AbortSignal) {
  const removals = removalsOf(draft);
  const texts = removals.map(({ changes }) => linesOf({ ...draft, ...changes }).join("\n"));
  const options = { input: texts.join("\n===\n"), limit: 1, timeout: SECONDS_EACH };
  const culprits = [];
  let cleared = 0;
  if (removals.length > 0)
    for await (const found of stream<Outcome & { index: number }>("solve", options, signal)) {
      const removal = removals[found.index - 1];
      if (found.status === "none") cleared++;
      if (found.status === "solved" && removal) culprits.push(removal);
    }
  return { culprits, untested: removals.length - cleared - culprits.length };
}

export function Culprits({ draft, change }: { draft: Draft; change: Change }) {
  const { data } = useQuery(
    useCallback((signal: AbortSignal) => findCulprits(draft, signal), [draft]),
    PAUSE_MS,
  );
  if (!data) return null;
  const { culprits, untested } = data;
  return (
    <div className="card stack culprits">
      <p>
        {culprits.length > 0
          ? "Without any one of these, it has a solution."
          : untested > 0
            ? "No single clue was found to blame."
            : "No single clue is to blame: two or more must change."}
        {untested > 0 && ` There was no time to test ${untested} more.`}
      </p>
      <RemovalList label="Clues to blame" removals={culprits} change={change} />
    </div>
  );
}
