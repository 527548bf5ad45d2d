import { useCallback, useState } from "react";
import { refused } from "../state/doc";
import { notice } from "../state/notice";
import { written, type DocRecord } from "../state/records";
import { useStore } from "../state/store";
import { useQuery } from "../state/useQuery";
import { useTask } from "../state/useTask";
import { Action } from "../ui/Action";
import { Busy } from "../ui/Busy";
import { ChoiceField, FileButton, TextField } from "../ui/fields";
import { Message, ProblemMessage } from "../ui/Message";
import { matches } from "../ui/words";
import { exportAll, importAll } from "./archive";
import { Card } from "./Card";
import { EraseDialog, RenameDialog } from "./dialogs";
import { copy, listRecords, setDeleted } from "./shelf";
import "./library.css";

/** Only this many are read and drawn at first, so the library's size costs nothing. */
const FIRST_BATCH = 12;
const DELETED = "deleted";

function useRecords(search: string, filter: string, most: number) {
  const change = useStore(written);
  const unsaved = useStore(refused);
  const list = useCallback(async () => {
    const isWanted = ({ view, title, label, deleted }: DocRecord) =>
      (deleted ? [DELETED] : ["", view]).includes(filter) && matches(`${title} ${label}`, search);
    // What the list was read after is part of the answer, so that any write asks for another.
    return { ...(await listRecords(isWanted, most + 1)), after: [change, unsaved] };
  }, [search, filter, most, change, unsaved]);
  return useQuery(list).latest?.records;
}

function attempt(work: Promise<void>): void {
  work.catch(() => notice.set({ text: "That failed, as the storage is full or blocked." }));
}

export function LibraryView({ views }: { views: { name: string; label: string }[] }) {
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState("");
  const [most, setMost] = useState(FIRST_BATCH);
  const [renaming, setRenaming] = useState<DocRecord>();
  const [erasing, setErasing] = useState<DocRecord[]>();
  const records = useRecords(search, filter, most);
  const task = useTask();

  const transfer = (doing: string, work: () => Promise<string>) =>
    task.run(doing, async () => notice.set({ text: await work() }));

  function remove(record: DocRecord) {
    const action = { label: "Undo", run: () => attempt(setDeleted(record.id, false)) };
    setDeleted(record.id, true).then(
      () => notice.set({ text: `“${record.title}” is deleted.`, action }),
      // Full storage may have no room even for the mark.
      () => setErasing([record]),
    );
  }

  async function eraseDeleted() {
    setErasing((await listRecords(({ deleted }) => !!deleted)).records);
  }

  function actionsOf(record: DocRecord, isReadable: boolean) {
    const actions: Record<string, () => void> = record.deleted
      ? {
          Restore: () => attempt(setDeleted(record.id, false)),
          "Delete for good": () => setErasing([record]),
        }
      : {
          ...(isReadable && {
            Rename: () => setRenaming(record),
            Copy: () => attempt(copy(record)),
          }),
          Delete: () => remove(record),
        };
    return Object.entries(actions).map(([label, act]) => (
      <Action key={label} label={label} of={record.title} separator=": " onClick={act} />
    ));
  }

  return (
    <>
      <div className="heading">
        <div>
          <h1>Library</h1>
          <p className="byline">Kept in this browser. Export it to have a copy.</p>
        </div>
        <div className="row">
          <button type="button" onClick={() => transfer("Exporting", exportAll)}>
            Export all
          </button>
          <FileButton
            label="Import…"
            onPick={(file) => transfer("Importing", () => importAll(file))}
          />
        </div>
      </div>
      <Busy task={task} />
      <ProblemMessage problem={task.problem} />
      <div className="fields finder">
        <TextField label="Search" value={search} onChange={setSearch} />
        <ChoiceField
          label="Show"
          choices={[
            ["", "Everything"],
            ...views.map(({ name, label }) => [name, label] as const),
            [DELETED, "Deleted"],
          ]}
          value={filter}
          onChange={setFilter}
        />
      </div>
      <div role="status">
        {records?.length === 0 && (
          <Message>
            {search || filter
              ? "Nothing matches."
              : "Nothing is here yet. Whatever you play or make will be kept here."}
          </Message>
        )}
      </div>
      <ul className="documents">
        {records?.slice(0, most).map((record) => (
          <Card
            key={`${record.id} ${record.stamp}`}
            record={record}
            actions={(isReadable) => actionsOf(record, isReadable)}
          />
        ))}
      </ul>
      <div className="row centred">
        {records && records.length > most && (
          <button type="button" onClick={() => setMost(most * 3)}>
            Show more
          </button>
        )}
        {records?.[0]?.deleted && (
          <button type="button" onClick={() => void eraseDeleted()}>
            Delete all for good
          </button>
        )}
      </div>
      {renaming && <RenameDialog record={renaming} onClose={() => setRenaming(undefined)} />}
      {erasing && <EraseDialog records={erasing} onClose={() => setErasing(undefined)} />}
    </>
  );
}
