import { useEffect, useMemo, useState } from "react";
import { fetchFile } from "../api/client";
import type { Problem } from "../api/problem";
import type { Options } from "../api/transport";
import { useQuery } from "../state/useQuery";
import { Remarks } from "../ui/Message";

const DELAY_MS = 150;

interface Sheet {
  file: Blob;
  page: number;
  count: number;
  remarks: string[];
}

export interface Pages {
  sheet?: Sheet;
  problem?: Problem;
  pending: boolean;
  turnTo: (page: number) => void;
}

/** One page at a time of what memoised print options give. */
export function usePages(options: Options | undefined): Pages {
  const [turned, setTurned] = useState<{ options?: Options; page: number; count: number }>();
  const current = turned?.options === options ? turned : undefined;
  const question = useMemo(
    () =>
      options &&
      (async (signal: AbortSignal): Promise<Sheet> => {
        const request = { ...options, to: "svg", page: current?.page };
        const { file, pageCount, remarks } = await fetchFile("print", request, signal);
        return {
          file,
          page: current?.page ?? 1,
          count: current?.count ?? pageCount ?? 1,
          remarks,
        };
      }),
    [options, current],
  );
  const { latest: sheet, problem, pending } = useQuery(question, current ? 0 : DELAY_MS);
  const turnTo = (page: number) => {
    if (sheet && !pending && page >= 1 && page <= sheet.count)
      setTurned({ options, page, count: sheet.count });
  };
  return { sheet: options && sheet, problem, pending, turnTo };
}

function Picture({ file, label }: { file: Blob; label: string }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return <img className="paper" src={address} alt={label} />;
}

export function Preview({ pages: { sheet, pending, turnTo } }: { pages: Pages }) {
  if (!sheet) return null;
  const { page, count } = sheet;
  return (
    <div className="preview stack" aria-busy={pending}>
      <Remarks remarks={sheet.remarks} />
      <Picture file={sheet.file} label={`Preview of page ${page}`} />
      {count > 1 && (
        <div className="row centred">
          <button type="button" aria-disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </button>
          <span role="status">
            Page {page} of {count}
          </span>
          <button type="button" aria-disabled={page === count} onClick={() => turnTo(page + 1)}>
            Next
          </button>
        </div>
      )}
    </div>
  );
}
