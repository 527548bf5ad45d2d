import { Opener } from "../ui/Dialog";
import { DownloadDialog } from "./DownloadDialog";
import { PrintDialog, type ExportProps } from "./PrintDialog";
import { ShareDialog } from "./ShareDialog";

export function ExportButtons(puzzle: Omit<ExportProps, "onClose">) {
  return (
    <>
      <Opener label="Print">{(close) => <PrintDialog {...puzzle} onClose={close} />}</Opener>
      <Opener label="Download">{(close) => <DownloadDialog {...puzzle} onClose={close} />}</Opener>
      <Opener label="Share">{(close) => <ShareDialog {...puzzle} onClose={close} />}</Opener>
    </>
  );
}
