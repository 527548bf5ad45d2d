import { useStore } from "../state/store";
import { notice } from "./changes";
import type { DraftCell } from "./draft";

/** What the last change did, or would do. It floats, so the grid never moves under a finger. */
export function NoticeBar({ cells, onDone }: { cells: DraftCell[]; onDone: () => void }) {
  const shown = useStore(notice);
  const answer = (accept?: () => void) => () => {
    notice.set(undefined);
    accept?.();
    onDone();
  };
  return (
    <div role="status">
      {shown?.cells === cells && (
        <div className="editor-notice">
          <span>{shown.text}</span>
          {shown.offer && (
            <button type="button" className="primary" onClick={answer(shown.offer.accept)}>
              {shown.offer.label}
            </button>
          )}
          <button type="button" className="quiet" aria-label="Dismiss" onClick={answer()}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
