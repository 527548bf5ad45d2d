import { useEffect, useRef, useState } from "react";
import type { Step } from "../api/types";
import type { Doc } from "../state/doc";
import { useStore } from "../state/store";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Message, ProblemMessage } from "../ui/Message";
import { UndoButtons } from "../ui/UndoButtons";
import { makeLights, written, type Game, type Position, type Values } from "./game";
import { check, explain, reportOf, solve, type Report } from "./referee";
import type { Sitting } from "./savedGames";
import { useClashes } from "./useClashes";
import { lightsOf, positionAt } from "./walk";
import { Walkthrough } from "./Walkthrough";

/** What is being said about one position. It lapses when the position changes. */
interface Commentary {
  about: Sitting;
  report?: Report;
  walk?: { isHint: boolean; start: Position; steps: Step[] };
}

/** A puzzle in play: its board, and the buttons that check, hint at, explain and solve it. */
export function Session({ game, saved }: { game: Game; saved: Doc<Sitting> }) {
  const sitting = useStore(saved);
  const [commentary, setCommentary] = useState<Commentary>();
  const [index, setIndex] = useState(0);
  const task = useTask(sitting);
  const opener = useRef<HTMLElement>(null);
  const { report, walk } = commentary?.about === sitting ? commentary : ({} as Partial<Commentary>);
  const step = walk?.steps[index];
  const shown = walk ? positionAt(game, walk.start, walk.steps, index) : sitting;
  const lights = step ? lightsOf(game, step) : makeLights({ wrong: new Set(report?.wrong) });
  const clashes = useClashes(game, shown.values);

  const say = (said: Omit<Commentary, "about">) => setCommentary({ about: saved.get(), ...said });
  const play = (values: Values) => {
    const position = { marks: sitting.marks, values: ownValues(game, values) };
    saved.change(game.tidy?.(position) ?? position);
  };

  const { run } = task;
  const isFull = !game.puzzleFrom && game.blanks.every((place) => sitting.values[place]);
  const isCommented = commentary?.about === sitting;
  useEffect(() => {
    if (isFull && !isCommented)
      run("Checking", async (signal) => {
        setCommentary({ about: sitting, report: await check(game, sitting.values, signal) });
      });
  }, [isFull, isCommented, game, sitting, run]);

  const checkNow = () =>
    run("Checking", async (signal) => say({ report: await check(game, sitting.values, signal) }));

  const solveNow = () =>
    run("Solving", async (signal) => {
      const { values, report: found } = await solve(game, signal);
      if (values) play(values);
      say({ report: found });
    });

  function startWalk(isHint: boolean, button: HTMLElement) {
    opener.current = button;
    run("Thinking", async (signal) => {
      const { values } = sitting;
      const verdict = isHint ? await check(game, values, signal) : undefined;
      if (verdict && verdict.tone !== "plain") return say({ report: verdict });
      const explanation = await explain(game, isHint ? values : undefined, signal);
      if (!explanation.steps?.length) return say({ report: reportOf(explanation) });
      const needsMarks = explanation.steps.some(({ removes }) => removes.length > 0);
      const start = {
        values: isHint ? values : {},
        marks: (needsMarks ? game.candidates : undefined) ?? {},
      };
      setIndex(0);
      say({
        walk: { isHint, start: game.tidy?.(start) ?? start, steps: explanation.steps },
        report: explanation.reason === undefined ? undefined : reportOf(explanation),
      });
    });
  }

  function endWalk(values?: Values) {
    setCommentary(undefined);
    if (values) play(values);
    opener.current?.focus();
  }

  const { puzzleFrom } = game;
  const tools = (
    <div className="card stack">
      <p className="rules">{game.rules}</p>
      <div className="row">
        {puzzleFrom ? (
          <button
            type="button"
            className="primary"
            onClick={() =>
              saved.change({ text: puzzleFrom(sitting.values), values: {}, marks: {} })
            }
          >
            Use these as the puzzle
          </button>
        ) : (
          <>
            <button type="button" onClick={checkNow}>
              Check
            </button>
            <button type="button" onClick={({ currentTarget }) => startWalk(true, currentTarget)}>
              Hint
            </button>
            <button type="button" onClick={({ currentTarget }) => startWalk(false, currentTarget)}>
              Explain
            </button>
            <button type="button" onClick={solveNow}>
              Solve
            </button>
          </>
        )}
      </div>
      <div className="row">
        <UndoButtons history={saved} />
        <button type="button" onClick={() => saved.change({ values: {}, marks: {} })}>
          Start again
        </button>
      </div>
    </div>
  );

  return game.board({
    position: shown,
    lights: { ...lights, clashing: clashes.places },
    onChange: walk ? undefined : (changes) => saved.change(changes),
    children: (
      <>
        {walk && (
          <Walkthrough
            key={String(walk.isHint)}
            title={walk.isHint ? "Hint" : "Explanation"}
            {...{ steps: walk.steps, index, setIndex }}
            onClose={() => endWalk()}
            onAccept={
              walk.isHint
                ? () => endWalk(positionAt(game, walk.start, walk.steps, walk.steps.length).values)
                : undefined
            }
          />
        )}
        <div role="status">{report && <Message tone={report.tone}>{report.text}</Message>}</div>
        <ProblemMessage problem={task.problem ?? clashes.problem} />
        <Busy task={task} />
        {tools}
      </>
    ),
  });
}

/** Without the givens, which a solution or a whole word includes. */
function ownValues(game: Game, values: Values): Values {
  return written({}, Object.fromEntries(game.blanks.map((place) => [place, values[place]])));
}
