import { LabelFields } from "../files/LabelFields";
import { cellName } from "../grid/geometry";
import { useDocument } from "../state/documents";
import { ChoiceField, TextField, Tick, type Choices } from "../ui/fields";
import { changeGrid } from "./changes";
import { withLetters, type Draft, type Symmetry } from "./draft";
import { draftSort } from "./savedDraft";

const SYMMETRIES: Choices<Symmetry> = [
  ["rotational", "Half turn"],
  ["mirror", "Left and right"],
  ["vertical", "Top and bottom"],
  ["diagonal", "Diagonal"],
  ["none", "None"],
];

const MARKS = [
  ["circled", "Circled"],
  ["shaded", "Shaded"],
] as const;

export function DetailsPanel({
  draft,
  cell,
  selection = [cell],
}: {
  draft: Draft;
  cell: number;
  selection?: number[];
}) {
  const [, savedDraft] = useDocument(draftSort);
  const { labels, cells } = draft;
  const name = cellName(cell, draft.width);

  const mark = (key: (typeof MARKS)[number][0], value: boolean) =>
    savedDraft.change({
      cells: cells.map((each, at) =>
        each.type === "open" && selection.includes(at) ? { ...each, [key]: value } : each,
      ),
    });

  return (
    <>
      <LabelFields labels={labels} change={(changes, group) => savedDraft.change(changes, group)} />
      <ChoiceField
        label="Symmetry of new blocks"
        choices={SYMMETRIES}
        value={draft.symmetry}
        onChange={(symmetry) => savedDraft.change({ symmetry })}
      />
      {cells[cell]?.type === "open" && (
        <div className="fields">
          <TextField
            label={`Letters in ${name}`}
            hint="Several make a rebus."
            value={cells[cell].letter ?? ""}
            onChange={(text) =>
              changeGrid(
                savedDraft,
                () => ({
                  cells: withLetters(cells, [[cell, text.toUpperCase().replace(/\s/g, "")]]),
                }),
                { group: name },
              )
            }
          />
          <div>
            {MARKS.map(([key, wording]) => (
              <Tick
                key={key}
                label={wording}
                value={!!cells[cell]?.[key]}
                onChange={(value) => mark(key, value)}
              />
            ))}
          </div>
        </div>
      )}
    </>
  );
}
