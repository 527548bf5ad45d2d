import { useState } from "react";
import { Problem } from "../api/problem";
import { NewDialog, type Wish, type Wishes } from "../files/NewDialog";
import { CATALOGUES } from "../kinds/registry";
import type { Catalogue } from "../play/game";
import { Dialog } from "../ui/Dialog";
import { counted } from "../ui/words";
import { newSeed } from "../worksheet/recipes";
import { makeNumbered } from "./gather";
import { LibraryPuzzles } from "./LibraryPuzzles";
import type { Ready, Source } from "./savedBook";

export const MOST_PUZZLES = 500;
const USUAL_COUNT = "4";

const COUNT: Wish = { name: "count", label: "How many", placeholder: USUAL_COUNT };
/** Each kind's own form, without its offer to start with an empty grid. */
const FORMS = new Map(
  CATALOGUES.map(({ kind, form }) => [
    kind,
    [COUNT, ...form.filter(({ name }) => name !== "start")],
  ]),
);

interface Props {
  language: string;
  onAdd: (sources: Source[]) => void;
  onClose: () => void;
}

function RecipeDialog({ catalogue, language, onAdd, onClose }: Props & { catalogue: Catalogue }) {
  const { kind, label } = catalogue;
  async function make({ count: typed = USUAL_COUNT, ...wishes }: Wishes, signal: AbortSignal) {
    const count = Number(typed);
    if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES)
      throw new Problem(`give a number from 1 to ${MOST_PUZZLES}`, { option: "count" });
    const recipe = { kind, wishes, count, seed: newSeed() };
    // Making the first shows any fault in the wishes while they can still be changed.
    await makeNumbered(recipe, 1, language, signal);
    onAdd([recipe]);
  }
  const form = FORMS.get(kind) ?? [];
  return <NewDialog title={`New puzzles: ${label}`} {...{ form, make, onClose }} />;
}

/** Adds to a section: a recipe for new puzzles, or puzzles from the library. */
export function AddDialog(props: Props) {
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [picked, setPicked] = useState<Ready[]>([]);
  if (catalogue) return <RecipeDialog {...props} catalogue={catalogue} />;

  function addPicked() {
    if (picked.length === 0) return;
    props.onAdd(picked.map(({ kind, name, text }) => ({ kind, name, text })));
    props.onClose();
  }

  return (
    <Dialog title="Add puzzles" onClose={props.onClose} onSubmit={addPicked}>
      <h3>New ones</h3>
      <div className="row">
        {CATALOGUES.map((each) => (
          <button key={each.kind} type="button" onClick={() => setCatalogue(each)}>
            {each.label}
          </button>
        ))}
      </div>
      <h3>From your library</h3>
      <LibraryPuzzles picked={picked} onPick={setPicked} />
      {picked.length > 0 && (
        <div className="row">
          <button className="primary">Add {counted(picked.length, "puzzle")}</button>
        </div>
      )}
    </Dialog>
  );
}
