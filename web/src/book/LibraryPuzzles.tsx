import { useState } from "react";
import { labelOf } from "../kinds/registry";
import { listRecords, sortNamed } from "../library/shelf";
import { readData } from "../state/recordData";
import { useQuery } from "../state/useQuery";
import { TextField, Tick } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { matches } from "../ui/words";
import type { Ready } from "./savedBook";

const MOST_SHOWN = 50;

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

export function LibraryPuzzles({
  picked,
  onPick,
}: {
  picked: Ready[];
  onPick: (all: Ready[]) => void;
}) {
  const { data, problem } = useQuery(readLibrary);
  const [search, setSearch] = useState("");
  if (!data) return <ProblemMessage problem={problem} />;
  if (data.length === 0)
    return <p className="rules">The puzzles that you play, construct and set will be here.</p>;
  const found = data.filter(({ name, from }) => matches(`${name} ${from}`, search));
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
