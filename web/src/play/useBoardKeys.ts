import { useEffect } from "react";
import { flushSync } from "react-dom";
import { ARROWS } from "../grid/geometry";

const ON_BOARD = ".board .cell, .board .tile";

export function findCursor() {
  return document.querySelector<HTMLElement>(".board .cursor input, .board button.cursor");
}

function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return key === "v";
  return !altKey && (/^\S$/u.test(key) || key === "Backspace" || key === "Delete");
}

/**
 * Sends what is typed to the board, wherever a button has left the focus. If something else is being
 * shown on the board, `resume` first brings the game back.
 */
export function useBoardKeys(resume?: () => void) {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = event.target as Element;
      const isOnBoard = !!target.closest(ON_BOARD);
      if (!isOnBoard && target.closest("dialog, textarea, select, input:not([type=range])")) return;
      if (resume && (isTyping(event) || event.key === "Escape")) flushSync(resume);
      const isMove = !resume && ARROWS[event.key] && target.matches("button") && !event.altKey;
      if (isOnBoard || !(isTyping(event) || isMove)) return;
      const cursor = findCursor();
      cursor?.focus();
      // A character follows the focus by itself, but the key's own event is already under way.
      if (cursor?.dispatchEvent(new KeyboardEvent("keydown", event)) === false)
        event.preventDefault();
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [resume]);
}
