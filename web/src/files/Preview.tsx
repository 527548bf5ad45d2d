import { useEffect, useMemo, useState } from "react";
import { fetchFile } from "../api/client";
import { problemOf, type Problem } from "../api/problem";
import type { Options } from "../api/engine";
import { useQuery } from "../state/useQuery";
import { Remarks } from "../ui/Message";

const DELAY_MS = 150;
const FEW_PAGES = 5;

interface Sheet {
  file: Blob;
  page: number;
  count: number;
  remarks: string[];
}

export interface Pages {
  sheet?: Sheet;
  /** The one that is shown, or on its way. */
  page: number;
  problem?: Problem;
  pending: boolean;
  turnTo: (page: number) => void;
}

async function fetchSheet(options: Options, page: number, signal: AbortSignal): Promise<Sheet> {
  try {
    const request = { ...options, to: "svg", page };
    const { file, pageCount = 1, remarks } = await fetchFile("print", request, signal);
    return { file, page, count: pageCount, remarks };
  } catch (error) {
    // A change has left fewer pages.
    if (page > 1 && problemOf(error).option === "page") return fetchSheet(options, 1, signal);
    throw error;
  }
}

/** One page at a time of what memoised print options give. It stays open when they change. */
export function usePages(options: Options | undefined): Pages {
  const [wanted, setWanted] = useState(1);
  const question = useMemo(
    () => options && ((signal: AbortSignal) => fetchSheet(options, wanted, signal)),
    [options, wanted],
  );
  const { data, latest: sheet, problem, pending } = useQuery(question, DELAY_MS);
  if (data && data.page !== wanted) setWanted(data.page);
  const turnTo = (page: number) => {
    if (sheet && page >= 1 && page <= sheet.count) setWanted(page);
  };
  return { sheet: options && sheet, page: wanted, problem, pending, turnTo };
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

/** The warnings that came with a download, but for those that its preview shows. */
export function FurtherRemarks({ remarks, pages }: { remarks?: string[]; pages: Pages }) {
  return <Remarks remarks={remarks?.filter((remark) => !pages.sheet?.remarks.includes(remark))} />;
}

export function Preview({ pages: { sheet, page, pending, turnTo } }: { pages: Pages }) {
  if (!sheet) return null;
  const { count } = sheet;
  return (
    <div className="preview stack" aria-busy={pending}>
      <Remarks remarks={sheet.remarks} />
      <Picture file={sheet.file} label={`Preview of page ${sheet.page}`} />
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
      {count > FEW_PAGES && (
        <div className="row">
          <input
            type="range"
            aria-label="Page"
            min={1}
            max={count}
            value={page}
            onChange={({ target }) => turnTo(target.valueAsNumber)}
          />
        </div>
      )}
    </div>
  );
}
