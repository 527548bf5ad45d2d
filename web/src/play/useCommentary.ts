import { useCallback, useEffect, useRef, useState } from "react";
import type { Step } from "../api/types";
import type { Doc } from "../state/doc";
import { useStore } from "../state/store";
import { useTask } from "../state/useTask";
import { ownValues, type Game, type Position, type Values } from "./game";
import { check, explain, reportOf, type Report } from "./referee";
import type { Sitting } from "./savedGames";
import { solve, withMore, type Solutions } from "./solutions";
import { findCursor } from "./useBoardKeys";

/** What is being said about one position. It lapses when the position changes. */
interface Commentary {
  report?: Report;
  walk?: { isHint: boolean; start: Position; steps: Step[] };
  solutions?: Solutions;
  /** Of the step or the solution on show. */
  index: number;
}

const SILENCE: Commentary = { index: 0 };

/** Checks, hints, explanations and solutions for a game in play. A full grid is checked unasked. */
export function useCommentary(game: Game, saved: Doc<Sitting>) {
  const sitting = useStore(saved);
  const [said, setSaid] = useState<Commentary & { about: Sitting }>();
  /** They outlast a move, so that all can be put right in turn. */
  const [mistakes, setMistakes] = useState<Values>({});
  const task = useTask(sitting);
  const focusBefore = useRef<Element>(null);
  const commentary = said?.about === sitting ? said : SILENCE;
  const values = ownValues(game, sitting.values);
  const { run } = task;

  const say = useCallback(
    (what: Partial<Commentary>) => {
      const about = saved.get();
      const wrong = what.report?.wrong?.map((place) => [place, about.values[place]] as const);
      if (wrong) setMistakes(Object.fromEntries(wrong));
      setSaid({ ...SILENCE, ...what, about });
    },
    [saved],
  );
  const checkNow = useCallback(() => {
    run("Checking", async (signal) => {
      const report = await check(game, ownValues(game, saved.get().values), signal);
      say({ report: { wrong: [], ...report } });
    });
  }, [game, saved, run, say]);

  const needsCheck = commentary === SILENCE && game.blanks.every((place) => values[place]);
  useEffect(() => {
    if (needsCheck) checkNow();
  }, [needsCheck, sitting, checkNow]);

  function open(what: Partial<Commentary>) {
    if (!commentary.walk && !commentary.solutions) focusBefore.current = document.activeElement;
    say(what);
  }

  /** Goes back to the game, with `taken` written into it. */
  function close(taken?: Values) {
    setSaid(undefined);
    task.cancel();
    if (taken) saved.change({ values: ownValues(game, taken) });
    // The cursor may have moved since the board had the focus.
    const before = focusBefore.current as HTMLElement | null;
    const isBoard = before?.closest(".board") ?? document.activeElement?.closest(".board");
    (isBoard ? findCursor() : before)?.focus({ preventScroll: true });
  }

  const solveNow = () =>
    run("Solving", async (signal) => {
      const solutions = await solve(game, signal);
      const [first] = solutions.found;
      if (!first) return say({ report: reportOf(solutions) });
      if (!solutions.isAll) return open({ solutions });
      saved.change({ values: ownValues(game, first) });
      const text = game.answer ? "This is the answer." : "This is the only solution.";
      say({ report: { tone: "good", text } });
    });

  const startWalk = (isHint: boolean) =>
    run("Thinking", async (signal) => {
      const verdict = isHint ? await check(game, values, signal) : undefined;
      if (verdict && verdict.tone !== "plain") return say({ report: verdict });
      const { steps = [], ...outcome } = await explain(game, isHint ? values : undefined, signal);
      if (steps.length === 0) return say({ report: reportOf(outcome) });
      const needsMarks = steps.some(({ removes }) => removes.length > 0);
      const marks = (needsMarks ? game.candidates : undefined) ?? {};
      const { status, reason } = outcome;
      // With steps to show, several solutions are only worth a remark.
      const remark = reportOf({ reason, status: status === "multiple" ? "ok" : status });
      open({
        walk: { isHint, start: { values: isHint ? values : {}, marks }, steps },
        report: reason === undefined || status === "ok" ? undefined : remark,
      });
    });

  function setIndex(index: number) {
    const { solutions } = commentary;
    if (!solutions || index < solutions.found.length) return say({ ...commentary, index });
    run("Looking for more", async (signal) => {
      const more = await withMore(game, solutions.found, signal);
      const isStuck = index >= more.found.length && !more.isAll;
      say({
        solutions: more,
        index: Math.min(index, more.found.length - 1),
        report: isStuck
          ? { tone: "plain", text: "No other was found in the time allowed." }
          : undefined,
      });
    });
  }

  const standing = Object.keys(mistakes).filter((at) => values[at] && values[at] === mistakes[at]);
  const wrong = new Set([...standing, ...(commentary.report?.wrong ?? [])]);
  return { ...commentary, wrong, task, checkNow, solveNow, startWalk, setIndex, close };
}
