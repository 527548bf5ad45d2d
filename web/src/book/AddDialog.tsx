import { useState } from "react";
import { Problem } from "../api/problem";
import { NewDialog, type Wish, type Wishes } from "../files/NewDialog";
import { CATALOGUES, labelOf } from "../kinds/registry";
import { listRecords, sortNamed } from "../library/shelf";
import type { Catalogue } from "../play/game";
import { readData } from "../state/recordData";
import { useQuery } from "../state/useQuery";
import { Dialog } from "../ui/Dialog";
import { TextField, Tick } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { counted } from "../ui/words";
import { newSeed } from "../worksheet/recipes";
import { makeNumbered } from "./gather";
import type { Ready, Source } from "./savedBook";

export const MOST_PUZZLES = 500;
const USUAL_COUNT = "4";
const MOST_SHOWN = 50;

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

/** Every puzzle of every document, the latest first. */
async function readLibrary(): Promise<(Ready & { from: string })[]> {
  const { records } = await listRecords(({ deleted }) => !deleted);
  return records.flatMap((record) => {
    const sort = sortNamed(record.sort);
    const data = sort && readData(sort, record);
    const puzzles = (data && sort.puzzles?.(data)) ?? [];
    return puzzles.map(({ kind, text }, index) => ({
      kind,
      text,
      name: puzzles.length > 1 ? `${record.title}: ${index + 1}. ${labelOf(kind)}` : record.title,
      from: record.label,
    }));
  });
}

function LibraryPuzzles({ picked, onPick }: { picked: Ready[]; onPick: (all: Ready[]) => void }) {
  const { data, problem } = useQuery(readLibrary);
  const [search, setSearch] = useState("");
  if (!data) return <ProblemMessage problem={problem} />;
  if (data.length === 0)
    return <p className="rules">The puzzles that you play, construct and set will be here.</p>;
  const found = data.filter(({ name, from }) =>
    `${name} ${from}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      {data.length > MOST_SHOWN / 5 && (
        <TextField label="Find" value={search} onChange={setSearch} />
      )}
      <div className="picks">
        {found.slice(0, MOST_SHOWN).map((puzzle, index) => (
          <Tick
            key={index}
            label={puzzle.name === puzzle.from ? puzzle.name : `${puzzle.name} (${puzzle.from})`}
            value={picked.includes(puzzle)}
            onChange={(isOn) =>
              onPick(isOn ? [...picked, puzzle] : picked.filter((each) => each !== puzzle))
            }
          />
        ))}
        {found.length > MOST_SHOWN && (
          <p className="rules">And {found.length - MOST_SHOWN} more: find them by name.</p>
        )}
      </div>
    </>
  );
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
