import { useCallback, useEffect, useRef, useState } from "react";
import { markAskedFor } from "../api/patience";
import { problemOf, type Problem } from "../api/problem";
import { remarksFor } from "../api/remarks";
import type { Progress } from "../api/types";

type Work = (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<void>;

interface TaskState {
  /** What is being done, while it is. */
  doing?: string;
  progress?: Progress;
  problem?: Problem;
  /** The engine's warnings, once it is done. */
  remarks?: string[];
}

export interface Task extends TaskState {
  run: (doing: string, work: Work) => void;
  cancel: () => void;
}

/** Work that the user starts, one piece at a time. It is cancelled when `basis` changes. */
export function useTask(basis?: unknown): Task {
  const [state, setState] = useState<TaskState>({});
  const running = useRef<AbortController>(null);

  const cancel = useCallback(() => {
    running.current?.abort();
    setState({});
  }, []);
  useEffect(() => cancel, [basis, cancel]);

  const run = useCallback(function start(doing: string, work: Work) {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    markAskedFor(signal);
    const report = (next: TaskState) => {
      if (!signal.aborted) setState(next);
    };
    report({ doing });
    work(signal, (progress) => report({ doing, progress })).then(
      () => report({ remarks: remarksFor(signal) }),
      (error: unknown) => report({ problem: problemOf(error, () => start(doing, work)) }),
    );
  }, []);

  return { ...state, run, cancel };
}
