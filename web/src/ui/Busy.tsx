import { useEffect, useState } from "react";
import type { Task } from "../state/useTask";

const PATIENCE_MS = 200;

function Bar({ task }: { task: Task }) {
  // Most work is over at once, and a bar for it would only flicker.
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isLong && (
      <div className="busy">
        <span role="status">{task.doing}…</span>
        <progress aria-label={task.doing} value={task.progress?.share ?? undefined} />
        {task.progress && <span className="count">{task.progress.seconds.toFixed(1)} s</span>}
        <button type="button" onClick={task.cancel}>
          Cancel
        </button>
      </div>
    )
  );
}

/** The progress of a task, and a way to stop it. */
export function Busy({ task }: { task: Task }) {
  return task.doing && <Bar task={task} />;
}
