import { useState } from "react";
import { storeRefused } from "../state/doc";
import type { DocRecord } from "../state/records";
import { useTask } from "../state/useTask";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { counted } from "../ui/words";
import { erase, rename } from "./shelf";

export function RenameDialog({ record, onClose }: { record: DocRecord; onClose: () => void }) {
  const [title, setTitle] = useState(record.title);
  function submit() {
    if (title.trim() && title !== record.title) void rename(record, title.trim());
    onClose();
  }
  return (
    <Dialog title="Rename" onClose={onClose} onSubmit={submit}>
      <TextField label="Title" value={title} onChange={setTitle} />
      <div className="row">
        <button className="primary">Rename</button>
      </div>
    </Dialog>
  );
}

export function EraseDialog({ records, onClose }: { records: DocRecord[]; onClose: () => void }) {
  const task = useTask();
  const [first, second] = records;
  return (
    <Dialog title="Delete for good?" onClose={onClose}>
      <p>
        {first && !second ? `“${first.title}”` : counted(records.length, "document")} will be gone
        from this browser. That cannot be undone.
      </p>
      <div className="row">
        <button type="button" onClick={onClose}>
          Keep
        </button>
        <button
          type="button"
          className="primary"
          onClick={() =>
            task.run("Deleting", () => erase(records).then(storeRefused).then(onClose))
          }
        >
          Delete for good
        </button>
      </div>
      <ProblemMessage problem={task.problem} />
    </Dialog>
  );
}
