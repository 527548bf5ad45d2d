import { failures, notice, shownProblems, slowQueries } from "../state/notice";
import { useStore } from "../state/store";
import { RetryButton } from "./Message";
import { sentence } from "./words";

export function DismissButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" className="quiet" aria-label="Dismiss" onClick={onClick}>
      ✕
    </button>
  );
}

/** The page's notice, and the slow and failed requests that have no place of their own. */
export function Notices() {
  const said = useStore(notice);
  const slow = useStore(slowQueries);
  const shown = useStore(shownProblems);
  const failed = useStore(failures);
  const failure = shown.length > 0 ? undefined : failed[0];
  const dismiss = () => notice.set(undefined);
  return (
    <div className="notices" aria-live="polite">
      {slow.length > 0 && (
        <div className="message with-action">
          <p>Still waiting for an answer.</p>
          <button type="button" onClick={() => slow.forEach((cancel) => cancel())}>
            Stop waiting
          </button>
        </div>
      )}
      {failure && (
        <div className="message bad with-action">
          <p>{sentence(failure.message)}</p>
          <RetryButton problem={failure} />
          <DismissButton onClick={() => failures.set([])} />
        </div>
      )}
      {said && (
        <div className="message with-action">
          <p>{said.text}</p>
          {said.action && (
            <button
              type="button"
              onClick={() => {
                dismiss();
                said.action?.run();
              }}
            >
              {said.action.label}
            </button>
          )}
          <DismissButton onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
