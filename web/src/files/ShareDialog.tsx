import { useCallback, useRef, useState } from "react";
import { linkTo } from "../state/link";
import { useQuery } from "../state/useQuery";
import { Dialog } from "../ui/Dialog";
import { LinesField } from "../ui/fields";
import { Remarks } from "../ui/Message";
import type { ExportProps } from "./PrintDialog";

export function ShareDialog({ text, onClose }: ExportProps) {
  const { data: link, problem } = useQuery(useCallback(() => linkTo(text), [text]));
  const area = useRef<HTMLTextAreaElement>(null);
  const [remark, setRemark] = useState<string>();
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  async function copy() {
    if (!link) return;
    area.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setRemark("the link is copied");
    } catch {
      setRemark("this browser does not let the page copy; the link is selected, so copy it now");
    }
  }

  if (!link && !problem) return null;
  return (
    <Dialog title="Share" onClose={onClose} onSubmit={() => void copy()}>
      <LinesField
        ref={area}
        label="Link"
        rows={4}
        value={link ?? ""}
        problem={problem}
        onChange={() => undefined}
        hint={`It holds the whole puzzle, without your progress, and opens it for anyone who ${
          isLocal ? "has cruxel at this address on their own computer" : "can open this page"
        }.`}
      />
      <div className="row">
        <button className="primary">Copy the link</button>
      </div>
      <Remarks remarks={remark ? [remark] : []} />
    </Dialog>
  );
}
