import { useCallback, useMemo, useState } from "react";
import { useQuery } from "../state/useQuery";
import { bookFileOf, type BookFile } from "./bookFile";
import { gather } from "./gather";
import { puzzleCount, type Book } from "./savedBook";

const DELAY_MS = 100;

/** The latest file of a book, and how many puzzles are done while its next is being made. */
export function useBookFile(book: Book, isWanted: boolean) {
  const [file, setFile] = useState<BookFile>();
  const isEmpty = puzzleCount(book.sections) === 0;

  const complete = useCallback(
    async (signal: AbortSignal, onProgress: (done: number) => void) => {
      const made = bookFileOf(book, await gather(book, signal, onProgress));
      signal.throwIfAborted();
      setFile(made);
      return made;
    },
    [book],
  );
  const question = useMemo(
    () =>
      isWanted && !isEmpty
        ? (signal: AbortSignal, show: (done?: number) => void) =>
            complete(signal, show).then((): number | undefined => undefined)
        : undefined,
    [complete, isWanted, isEmpty],
  );
  const { data: done, problem } = useQuery(question, DELAY_MS);
  return { file: isEmpty || problem ? undefined : file, done, problem, complete };
}
