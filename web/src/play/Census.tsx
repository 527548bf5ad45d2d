import { useCallback } from "react";
import { ask } from "../api/client";
import type { Outcome } from "../api/types";
import { useQuery } from "../state/useQuery";
import { Message } from "../ui/Message";
import type { Game } from "./game";
import { reportOf } from "./referee";
import { countSolutions, spokenTotal, type Total } from "./solutions";

const SOLVING_SECONDS = 2;

interface Findings extends Outcome {
  total?: Total;
}

/** Whether the puzzle has one solution, without keeping the player waiting for a long search. */
export function verdictOn(text: string, signal: AbortSignal) {
  return ask<Outcome>("solve", { input: text, timeout: SOLVING_SECONDS }, signal);
}

/** A grid that takes any words is only counted when `isWanted`, as nobody expects it to have one. */
export function useCensus(game: Game, isWanted: boolean): Findings | undefined {
  const { text, isOpenEnded } = game;
  const take = useCallback(
    async (signal: AbortSignal): Promise<Findings> => {
      const outcome = isOpenEnded ? { status: "multiple" as const } : await verdictOn(text, signal);
      if (outcome.status !== "multiple") return outcome;
      const total = await countSolutions(text, signal);
      return { ...outcome, total: total.count > 1 || total.isExact ? total : undefined };
    },
    [text, isOpenEnded],
  );
  const isAsked = isOpenEnded ? isWanted : !game.answer && !game.whyUncheckable;
  return useQuery(isAsked ? take : undefined).data;
}

/** Warns of a puzzle that has no solution, or several. */
export function Census({ findings, onShow }: { findings?: Findings; onShow: () => void }) {
  if (findings?.status === "none") return <Message tone="bad">{reportOf(findings).text}</Message>;
  return (
    findings?.status === "multiple" && (
      <p className="message census">
        This puzzle has {findings.total ? spokenTotal(findings.total) : "several"} solutions.
        <button type="button" onClick={onShow}>
          Show them
        </button>
      </p>
    )
  );
}
