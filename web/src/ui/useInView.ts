import { useEffect, useRef } from "react";

let wasButtonPressed = false;
addEventListener("keydown", () => (wasButtonPressed = false), true);
addEventListener(
  "click",
  ({ target }) =>
    (wasButtonPressed = !!(target as Element).closest("button:not(.board *, .keypad *)")),
  true,
);

/** Brings a new message into view if it answers a button or a dialog, but never during typing. */
export function useInView<T extends HTMLElement>(message: string | undefined) {
  const element = useRef<T>(null);
  useEffect(() => {
    if (message && (wasButtonPressed || element.current?.closest("dialog")))
      element.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  return element;
}
