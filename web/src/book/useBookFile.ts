import { useCallback, useMemo, useState } from "react";
import type { Doc } from "../state/doc";
import { useQuery } from "../state/useQuery";
import { bookFileOf, type BookFile } from "./bookFile";
import { gather } from "./gather";
import { puzzleCount, withSections, type Book } from "./savedBook";

const DELAY_MS = 100;

/** The book as the user last changed it. It stays the same object when puzzles are added to `made`. */
export function usePlan(book: Book): Book {
  const [plan, setPlan] = useState(book);
  const names = Object.keys(book) as (keyof Book)[];
  if (names.every((name) => name === "made" || book[name] === plan[name])) return plan;
  setPlan(book);
  return book;
}

function keepNew(saved: Doc<Book>, made: Book["made"]): void {
  const now = saved.get();
  const all = withSections({ made: { ...made, ...now.made } }, now.sections);
  if (Object.keys(all.made).some((key) => !(key in now.made))) saved.amend(all);
}

/** The latest file of a book, and how many puzzles are done while its next is being made. */
export function useBookFile(saved: Doc<Book>, plan: Book, isWanted: boolean) {
  const [file, setFile] = useState<BookFile>();
  const isEmpty = puzzleCount(plan.sections) === 0;

  const complete = useCallback(
    async (signal: AbortSignal, onProgress: (done: number) => void) => {
      const made = { ...saved.get().made };
      const gathered = await gather({ ...plan, made }, signal, onProgress).finally(() =>
        keepNew(saved, made),
      );
      signal.throwIfAborted();
      const whole = bookFileOf(plan, gathered);
      setFile(whole);
      return whole;
    },
    [saved, plan],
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
