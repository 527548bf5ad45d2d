import type { Problem } from "../api/problem";
import { labelsOf } from "../files/labels";
import { findCatalogue, labelOf } from "../kinds/registry";
import { VariantField } from "../kinds/sudoku/VariantField";
import { LEVELS } from "../play/game";
import { startGame } from "../play/savedGames";
import { useDocument } from "../state/documents";
import { Busy } from "../ui/Busy";
import { ChoiceField } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";
import { counted } from "../ui/words";
import { bound } from "./bound";
import { Action, MoveAndRemove } from "../ui/Action";
import { RECIPES } from "./recipes";
import { worksheetSort, type Puzzle } from "./savedWorksheet";
import type { Maker } from "./useMaker";

interface Props {
  maker: Maker;
  outOfDate: Puzzle[];
  /** Why a puzzle cannot be printed. */
  fault?: { index: number; problem: Problem };
}

function nameOf({ kind, text, origin }: Puzzle): string {
  return labelsOf(text).title ?? RECIPES[origin?.recipe ?? ""]?.label ?? labelOf(kind);
}

function PuzzleList({ maker, outOfDate, fault }: Props) {
  const [{ puzzles }, saved] = useDocument(worksheetSort);
  return (
    <ol className="puzzles">
      {puzzles.map((puzzle, index) => {
        const of = `puzzle ${index + 1}`;
        return (
          <li key={index}>
            <div className="row">
              <span className="grow" dir="auto">
                {nameOf(puzzle)}{" "}
                {outOfDate.includes(puzzle) && <span className="badge">Out of date</span>}
              </span>
              {findCatalogue(puzzle.kind) && (
                <Action label="Try" of={of} onClick={() => startGame(puzzle.kind, puzzle.text)} />
              )}
              {puzzle.origin && (
                <Action label="Remake" of={of} onClick={() => maker.remake([puzzle], "new")} />
              )}
              <MoveAndRemove
                items={puzzles}
                index={index}
                noun="puzzle"
                onChange={(changed) => saved.change({ puzzles: changed })}
              />
            </div>
            <Remarks remarks={puzzle.origin?.remarks} />
            {index === fault?.index && <ProblemMessage problem={fault.problem} />}
          </li>
        );
      })}
    </ol>
  );
}

export function PuzzlesStep(props: Props) {
  const { maker } = props;
  const [{ puzzles }, saved] = useDocument(worksheetSort);
  return (
    <section className="card stack">
      <h2>2. Add puzzles</h2>
      <div className="fields">
        <ChoiceField label="Level" choices={LEVELS.slice(0, 3)} {...bound(saved, "level")} />
        <VariantField
          label="Variant of sudoku"
          problem={maker.problemOf("variant")}
          {...bound(saved, "variant")}
        />
      </div>
      <div className="recipes">
        {Object.entries(RECIPES).map(([name, { label, about }]) => (
          <button
            key={name}
            type="button"
            aria-disabled={!!maker.task.doing}
            onClick={() => maker.add(name)}
          >
            <b>+ {label}</b> <small>{about}</small>
          </button>
        ))}
      </div>
      <Busy task={maker.task} />
      <ProblemMessage problem={maker.problemOf()} />
      <p role="status" className="rules">
        {puzzles.length > 0
          ? `${counted(puzzles.length, "puzzle")} on the worksheet`
          : "No puzzles yet."}
      </p>
      {puzzles.length > 0 && <PuzzleList {...props} />}
    </section>
  );
}
