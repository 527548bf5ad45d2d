import { useCallback, useMemo } from "react";
import { ask, describe } from "../api/client";
import { Problem } from "../api/problem";
import { remarksFor } from "../api/remarks";
import type { Info, Outcome } from "../api/types";
import { catalogueOf } from "../kinds/registry";
import type { Doc } from "../state/doc";
import { announce } from "../state/notice";
import { useStore } from "../state/store";
import { useQuery } from "../state/useQuery";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ProblemMessage } from "../ui/Message";
import { UndoButtons } from "../ui/UndoButtons";
import { counted, join } from "../ui/words";
import { verdictOn } from "./Census";
import { makeLights, type GivensForm } from "./game";
import { gameSort, type Sitting } from "./savedGames";
import { useBoardKeys } from "./useBoardKeys";
import { useClashes } from "./useClashes";

const PAUSE_MS = 400;
const VERDICTS: Partial<Record<Outcome["status"], string>> = {
  unique: "One solution.",
  multiple: "Several solutions.",
  none: "No solution.",
};

/** Typing in a puzzle's givens, or correcting them. What has been played is kept meanwhile. */
export function GivensEntry({ form, saved }: { form: GivensForm; saved: Doc<Sitting> }) {
  const sitting = useStore(saved);
  // The first release kept the givens of a blank grid as its values.
  const givens = sitting.givens ?? sitting.values;
  const game = useMemo(() => form.bare(), [form]);
  const text = form.textWith(givens);
  const task = useTask(sitting);
  const clashes = useClashes(game, givens);
  const verdict = useQuery(
    useCallback((signal: AbortSignal) => verdictOn(text, signal), [text]),
    PAUSE_MS,
  ).data;
  const count = Object.keys(givens).length;
  useBoardKeys();

  const cancel = () => saved.change({ givens: undefined });
  const finish = () =>
    task.run("Reading", async (signal) => {
      if (text === form.textWith(form.givens)) {
        if (form.isBlank) throw new Problem("type in the givens first");
        return cancel();
      }
      const { puzzle } = await describe(text, signal);
      const played = form.isBlank ? [] : Object.entries(sitting.values);
      const values = Object.fromEntries(played.filter(([place]) => !givens[place]));
      saved.change({ text: puzzle.text, givens: undefined, values });
    });

  /** A blank grid becomes the pasted puzzle. Any other keeps its rules, and takes the givens. */
  const onPuzzle = (input: string) =>
    task.run("Reading", async (signal) => {
      const info = await ask<Info>("info", { input, kind: gameSort.view(sitting) }, signal);
      announce(remarksFor(signal));
      const pasted = catalogueOf(info.kind).game(info).form;
      if (form.isBlank)
        return saved.change({ text: info.puzzle.text, givens: pasted?.givens, values: {} });
      if (pasted?.bare().blanks.length !== game.blanks.length)
        throw new Problem("the pasted puzzle does not fit this grid");
      saved.change({ givens: pasted.givens });
    });

  return game.board({
    position: { values: givens, marks: {} },
    lights: makeLights({ clashing: clashes.places }),
    onChange: ({ values }) => saved.change({ givens: values }),
    onPuzzle,
    notices: (
      <>
        <div className="census">
          <p role="status">
            {join(
              " ",
              `${counted(count, "given")}.`,
              count > 0 && verdict && VERDICTS[verdict.status],
            )}
          </p>
          <button type="button" className="primary" onClick={finish}>
            Play
          </button>
        </div>
        <ProblemMessage problem={task.problem ?? clashes.problem} />
        <Busy task={task} />
      </>
    ),
    children: (
      <div className="card stack">
        <p className="rules">
          Type the givens row by row, with 0 or a space for a blank, or paste the whole puzzle.
        </p>
        <div className="row">
          <UndoButtons history={saved} />
          <button type="button" onClick={() => saved.change({ givens: {} })}>
            Clear
          </button>
          {!form.isBlank && (
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          )}
        </div>
      </div>
    ),
  });
}
