import { useCallback } from "react";
import { ask } from "../api/client";
import type { Verdict } from "../api/types";
import { useQuery } from "../state/useQuery";
import type { Game, Values } from "./game";

/** The places that break a rule. The last ones stand until the engine has judged new values. */
export function useClashes({ text, attemptOf, showsClashes }: Game, values: Values) {
  const attempt = showsClashes ? attemptOf(values) : undefined;
  const judge = useCallback(
    async (signal: AbortSignal) => {
      const { status, places } = await ask<Verdict>("check", { input: text, attempt }, signal);
      return new Set(status === "wrong" ? places : []);
    },
    [text, attempt],
  );
  const { latest, problem } = useQuery(showsClashes ? judge : undefined);
  return { places: latest ?? new Set<string>(), problem };
}
