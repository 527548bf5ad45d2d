import { useLayoutEffect } from "react";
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

/** A button has its own use for Space and Enter. */
function isMove({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, target: Element): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  return ARROWS[key]
    ? target.matches("body, button")
    : target.matches("body") && (key === " " || key === "Enter");
}

/**
 * Sends what is typed to the board, wherever a button has left the focus. If something else is being
 * shown on the board, `resume` first brings the game back.
 */
export function useBoardKeys(resume?: () => void) {
  // A key can come between a change on the screen and its passive effects.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = event.target as Element;
      const isOnBoard = !!target.closest(ON_BOARD);
      if (!isOnBoard && target.closest("dialog, textarea, select, input:not([type=range])")) return;
      if (resume && (isTyping(event) || event.key === "Escape")) flushSync(resume);
      if (isOnBoard || !(isTyping(event) || (!resume && isMove(event, target)))) return;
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
