import { useEffect } from "react";

interface History {
  canUndo: boolean;
  canRedo: boolean;
  undo: () => void;
  redo: () => void;
}

/** Undo and redo, also by Ctrl-Z and Ctrl-Y wherever a text field has no use for those. */
export function UndoButtons({ history }: { history: History }) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if ((event.target as Element).closest("dialog, textarea, input[type=text]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) history.redo();
      else history.undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [history]);

  // A disabled button would lose the focus at the last undo.
  return (
    <>
      <button type="button" aria-disabled={!history.canUndo} onClick={history.undo}>
        Undo
      </button>
      <button type="button" aria-disabled={!history.canRedo} onClick={history.redo}>
        Redo
      </button>
    </>
  );
}
