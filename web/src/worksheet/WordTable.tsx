import { useState } from "react";
import type { ListEntry } from "../api/types";
import { useDocument } from "../state/documents";
import type { Answer } from "../state/useQuery";
import { counted } from "../ui/words";
import { Action } from "../ui/Action";
import { worksheetSort } from "./savedWorksheet";
import { otherLines, textOf, type Reading, type Row, type Table } from "./wordList";

const MOST_ROWS = 300;
const BLANK: Row = { spelling: "", clue: "" };

/** What is worth saying of how a row was read. */
function noteOn(
  { spelling }: Row,
  entry: ListEntry | undefined,
  all: ListEntry[],
): string | undefined {
  if (!entry) return spelling.trim() ? "Left out" : undefined;
  if (all.find(({ word }) => word === entry.word) !== entry) return "Listed twice";
  const plain = Array.from(spelling.replace(/[\s\p{P}]/gu, ""));
  const isPlain = plain.length === Array.from(entry.word).length;
  return isPlain && plain.join("").toUpperCase() === entry.word ? undefined : `As ${entry.word}`;
}

/** The words and clues that the engine understood. An edit rewrites the list from the table. */
export function WordTable({ reading }: { reading: Answer<Reading> }) {
  const [sheet, saved] = useDocument(worksheetSort);
  // The rows as they were typed, which may be blank or half done, for as long as the list is theirs.
  const [edited, setEdited] = useState<Table>();
  const own = edited && textOf(edited) === sheet.words ? edited : undefined;
  const entries = reading.latest?.entries ?? [];
  const rows: Row[] = own?.rows ?? entries;
  const isBehind = !own && !reading.data;

  function write(changed: Row[], group?: string) {
    if (isBehind) return;
    const table = { rows: changed, comments: own?.comments ?? otherLines(sheet.words, entries) };
    setEdited(table);
    saved.change({ words: textOf(table) }, group);
  }

  const input = (row: Row, index: number, name: keyof Row, label: string) => (
    <input
      type="text"
      dir="auto"
      autoComplete="off"
      autoCapitalize={name === "clue" ? "sentences" : "off"}
      aria-label={`${label} ${index + 1}`}
      placeholder={row === BLANK && name === "spelling" ? "Add a word" : undefined}
      readOnly={isBehind}
      value={row[name]}
      onChange={({ target }) =>
        write(rows.toSpliced(index, 1, { ...row, [name]: target.value }), `${name} ${index}`)
      }
    />
  );

  const entryOf = (index: number) =>
    own ? entries.find(({ line }) => line === index + 2) : entries[index];

  if (reading.problem && !own) return null;
  if (rows.length > MOST_ROWS)
    return <p className="rules">The list has over {MOST_ROWS} words, which is too many to show.</p>;
  return (
    <>
      <p role="status" className="rules">
        {entries.length > 0 &&
          `Understood: ${counted(entries.length, "word")}, ` +
            `${entries.filter(({ clue }) => clue).length} with a clue.`}
      </p>
      <div className="word-table" aria-busy={isBehind}>
        <table aria-label="Words and clues">
          <thead>
            <tr>
              <th>Word</th>
              <th>Clue</th>
              <th>
                <span className="spoken">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {[...rows, BLANK].map((row, index) => (
              <tr key={index}>
                <td>
                  {input(row, index, "spelling", "Word")}
                  {reading.data && <small>{noteOn(row, entryOf(index), entries)}</small>}
                </td>
                <td>{input(row, index, "clue", "Clue")}</td>
                <td>
                  {row !== BLANK && (
                    <Action
                      label="Remove"
                      sign="✕"
                      of={`word ${index + 1}`}
                      onClick={() => write(rows.toSpliced(index, 1))}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
