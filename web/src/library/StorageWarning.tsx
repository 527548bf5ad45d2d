import { useEffect } from "react";
import { refused, storeRefused } from "../state/doc";
import { notice } from "../state/notice";
import { storageTrouble } from "../state/saved";
import { useStore } from "../state/store";
import { DismissButton } from "../ui/Notices";
import { exportAll } from "./archive";

/** Says that work is not being stored, and has the browser ask before the tab is closed on it. */
export function StorageWarning() {
  const unsaved = useStore(refused);
  const trouble = useStore(storageTrouble);
  const isAtRisk = unsaved.size > 0;
  useEffect(() => {
    if (!isAtRisk) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isAtRisk]);

  if (!isAtRisk && !trouble) return null;
  const [cause = ""] = unsaved.values();
  return (
    <div className="message bad with-action storage">
      <p role="alert">
        {isAtRisk
          ? `This browser's storage is ${cause}, so your latest work is not kept.`
          : trouble}
      </p>
      <button type="button" onClick={() => void exportAll().then((text) => notice.set({ text }))}>
        Save to a file
      </button>
      {isAtRisk ? (
        <button type="button" onClick={storeRefused}>
          Try again
        </button>
      ) : (
        <DismissButton onClick={() => storageTrouble.set("")} />
      )}
    </div>
  );
}
