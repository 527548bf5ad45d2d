import type { Problem } from "../api/problem";
import { labelsOf } from "../files/labels";
import { findCatalogue, labelOf } from "../kinds/registry";
import { startGame } from "../play/savedGames";
import { useDocument } from "../state/documents";
import { ProblemMessage } from "../ui/Message";
import { worksheetSort, type Worksheet } from "./savedWorksheet";

type Puzzles = Worksheet["puzzles"];

export function bookOf(puzzles: Puzzles): string {
  return puzzles.map(({ text }) => `${text.trimEnd()}\n===\n`).join("");
}

/** The puzzle that an error in the book's text lies in, or -1. */
export function puzzleAtFault(puzzles: Puzzles, problem?: Problem): number {
  const line = problem?.line;
  if (!line) return -1;
  return puzzles.findIndex(
    (_, index) => bookOf(puzzles.slice(0, index + 1)).split("\n").length > line,
  );
}

export function PuzzleList({ puzzles, problem }: { puzzles: Puzzles; problem?: Problem }) {
  const [, saved] = useDocument(worksheetSort);
  const atFault = puzzleAtFault(puzzles, problem);
  return (
    <ol className="puzzles">
      {puzzles.map((puzzle, index) => {
        const { title = labelOf(puzzle.kind) } = labelsOf(puzzle.text);
        const others = puzzles.toSpliced(index, 1);
        const action = (label: string, onClick: () => void) => (
          <button
            type="button"
            className="quiet"
            aria-label={`${label} puzzle ${index + 1}`}
            onClick={onClick}
          >
            {label}
          </button>
        );
        return (
          <li key={index}>
            <div className="row">
              <span className="grow" dir="auto">
                {title}
              </span>
              {index > 0 &&
                action("Move up", () =>
                  saved.change({ puzzles: others.toSpliced(index - 1, 0, puzzle) }),
                )}
              {findCatalogue(puzzle.kind) &&
                action("Try", () => startGame(puzzle.kind, puzzle.text))}
              {action("Remove", () => saved.change({ puzzles: others }))}
            </div>
            {index === atFault && <ProblemMessage {...{ problem }} />}
          </li>
        );
      })}
    </ol>
  );
}
