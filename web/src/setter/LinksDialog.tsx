import { useCallback, useState } from "react";
import { fetchFile } from "../api/client";
import { useQuery } from "../state/useQuery";
import { Dialog } from "../ui/Dialog";
import { LinesField } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";

function SiteLink({ site, to, input }: { site: string; to: string; input: string }) {
  const [copied, setCopied] = useState<string[]>([]);
  const { data, problem } = useQuery(
    useCallback(
      async (signal: AbortSignal) => {
        const { file, remarks } = await fetchFile("convert", { input, to }, signal);
        return { link: (await file.text()).trim(), remarks };
      },
      [input, to],
    ),
  );

  async function copy(link: string) {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(["the link is copied"]);
    } catch {
      setCopied(["this browser does not let the page copy; select the link, and copy it"]);
    }
  }

  if (!data) return problem ? <ProblemMessage problem={problem} /> : <p>Making the {site} link…</p>;
  return (
    <>
      <LinesField label={`${site} link`} rows={2} value={data.link} onChange={() => undefined} />
      <div className="row">
        <button type="button" onClick={() => void copy(data.link)}>
          Copy for {site}
        </button>
        <a href={data.link} target="_blank" rel="noreferrer">
          Open in {site}
        </a>
      </div>
      <Remarks remarks={[...data.remarks, ...copied]} />
    </>
  );
}

export function LinksDialog({ text, onClose }: { text: string; onClose: () => void }) {
  return (
    <Dialog title="Links to other sites" onClose={onClose}>
      <SiteLink site="SudokuPad" to="sudokupad" input={text} />
      <SiteLink site="f-puzzles" to="fpuzzles" input={text} />
      <p className="rules">
        The sites draw every clue and state its rule, but check only the types that they know.
      </p>
    </Dialog>
  );
}
