import { useScrollToCurrent } from "../ui/useScrollToCurrent";
import { join, sentence } from "../ui/words";
import { withoutClue, type Change, type Clue, type Draft } from "./draft";
import { clueLine } from "./notation";
import type { Pen } from "./usePen";

interface Props {
  draft: Draft;
  change: Change;
  pen: Pen;
  refusals?: Map<string, string>;
}

function placeOf({ cells }: Clue): string {
  return cells.length > 3 ? `${cells[0] ?? ""} … ${cells.at(-1) ?? ""}` : cells.join(" ");
}

export function ClueList({ draft: { clues }, change, pen, refusals }: Props) {
  const list = useScrollToCurrent<HTMLUListElement>(pen.clue?.id);
  if (clues.length === 0)
    return (
      <p className="rules">The clues that you draw are listed here. Choose a tool to begin.</p>
    );
  return (
    <ul className="clue-list" aria-label="Clues" ref={list}>
      {clues.map((clue) => {
        const name = join(" ", pen.toolOf(clue)?.label ?? clue.type, clue.parameter);
        const refusal = refusals?.get(clueLine(clue));
        return (
          <li key={clue.id}>
            <button type="button" aria-current={clue === pen.clue} onClick={() => pen.select(clue)}>
              {name} <small>{placeOf(clue)}</small>
              {refusal && <span className="refusal">{sentence(refusal)}</span>}
            </button>
            <button
              type="button"
              aria-label={`Delete ${name} at ${clue.cells[0] ?? ""}`}
              // The second click of two would fall on the next clue.
              onClick={({ detail }) => detail < 2 && change({ clues: withoutClue(clues, clue) })}
            >
              ✕
            </button>
          </li>
        );
      })}
    </ul>
  );
}
