import { useEffect } from "react";
import type { Doc } from "../state/doc";
import { useStore } from "../state/store";
import { Busy } from "../ui/Busy";
import { Opener } from "../ui/Dialog";
import { Message, ProblemMessage } from "../ui/Message";
import { UndoButtons } from "../ui/UndoButtons";
import { Census, useCensus } from "./Census";
import { CorrectDialog } from "./CorrectDialog";
import { makeLights, ownValues, type Game } from "./game";
import { useBoardInView } from "./PlayTable";
import type { Sitting } from "./savedGames";
import { SolutionList } from "./SolutionList";
import { useBoardKeys } from "./useBoardKeys";
import { useClashes } from "./useClashes";
import { useCommentary } from "./useCommentary";
import { lightsOf, positionAt } from "./walk";
import { Walkthrough } from "./Walkthrough";

interface Props {
  game: Game;
  saved: Doc<Sitting>;
}

type Commentary = ReturnType<typeof useCommentary>;

function Tools({ game, saved, commentary }: Props & { commentary: Commentary }) {
  const { checkNow, startWalk, solveNow } = commentary;
  const { form } = game;
  return (
    <div className="card stack tools">
      <p className="rules">{game.whyUncheckable ?? game.rules}</p>
      {!game.whyUncheckable && (
        <div className="row">
          <button type="button" onClick={checkNow}>
            Check
          </button>
          <button type="button" onClick={() => startWalk(true)}>
            Hint
          </button>
          <button type="button" onClick={() => startWalk(false)}>
            Explain
          </button>
          <button type="button" onClick={solveNow}>
            Solve
          </button>
        </div>
      )}
      <div className="row">
        <UndoButtons history={saved} />
        <button type="button" onClick={() => saved.change({ values: {}, marks: {} })}>
          Start again
        </button>
        {form && (
          <button type="button" onClick={() => saved.change({ givens: form.givens })}>
            Edit givens
          </button>
        )}
        {!form && !game.answer && (
          <Opener label="Edit text">
            {(close) => <CorrectDialog saved={saved} onClose={close} />}
          </Opener>
        )}
      </div>
    </div>
  );
}

/** A puzzle in play: its board, and the buttons that check, hint at, explain and solve it. */
export function Session({ game, saved }: Props) {
  const sitting = useStore(saved);
  const commentary = useCommentary(game, saved);
  const { report, walk, solutions, index, setIndex, task, close } = commentary;
  const findings = useCensus(game, !!solutions);
  const [step, solution] = [walk?.steps[index], solutions?.found[index]];
  const isAside = !!(walk ?? solutions);
  const shown = walk
    ? positionAt(game, walk.start, walk.steps, index)
    : { values: ownValues(game, solution ?? sitting.values), marks: sitting.marks };
  const lights = step
    ? lightsOf(game, step)
    : makeLights({ wrong: solution ? new Set() : commentary.wrong });
  const clashes = useClashes(game, shown.values);

  useBoardInView(step ?? solution ?? report);
  useBoardKeys(isAside ? () => close() : undefined);
  useEffect(() => {
    // A phone's keyboard would hide the good news.
    if (report?.tone === "good" && matchMedia("(pointer: coarse)").matches)
      document.querySelector<HTMLElement>(".board input:focus")?.blur();
  }, [report]);

  const notices = (
    <>
      {walk && (
        <Walkthrough
          key={String(walk.isHint)}
          {...{ isHint: walk.isHint, steps: walk.steps, index, setIndex }}
          onClose={() => close()}
          onAccept={() => close(positionAt(game, walk.start, walk.steps, walk.steps.length).values)}
        />
      )}
      {solutions && (
        <SolutionList
          {...{ solutions, index, setIndex }}
          total={findings?.total}
          onClose={() => close()}
          onAccept={() => close(solution)}
        />
      )}
      <div role="status">{report && <Message tone={report.tone}>{report.text}</Message>}</div>
      <ProblemMessage problem={task.problem ?? clashes.problem} />
      <Busy task={task} />
    </>
  );

  return game.board({
    position: shown,
    lights: { ...lights, clashing: clashes.places },
    onChange: isAside ? undefined : (changes) => saved.change(changes),
    notices,
    children: (
      <>
        {!solutions && <Census findings={findings} onShow={commentary.solveNow} />}
        <Tools {...{ game, saved, commentary }} />
      </>
    ),
  });
}
