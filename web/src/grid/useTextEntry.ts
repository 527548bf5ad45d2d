import { useEffect, useRef, useState, type RefObject, type SyntheticEvent } from "react";

/** `undone` is the end of the earlier text, which a keyboard has taken back before adding `text`. */
export type OnText = (text: string, undone: string) => void;

function difference(before: string, now: string): Parameters<OnText> {
  const [old, fresh] = [Array.from(before), Array.from(now)];
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same++;
  return [fresh.slice(same).join(""), old.slice(same).join("")];
}

/** Some phone keyboards name no key, and in an empty input their Backspace changes nothing. */
function passOnBackspace(event: InputEvent) {
  const input = event.target as HTMLInputElement;
  if (event.inputType !== "deleteContentBackward" || input.value) return;
  event.preventDefault();
  input.dispatchEvent(new KeyboardEvent("keydown", { key: "Backspace", bubbles: true }));
}

/**
 * The text that is typed into the inputs within `frame`. A phone keyboard composes a word, and sends
 * all of it anew with each letter. Its input must keep both its text and the focus until that is
 * over, so only what has changed is passed on, and `isSettled` tells when the focus may move.
 */
export function useTextEntry(frame: RefObject<HTMLElement | null>, onText: OnText) {
  const passedOn = useRef("");
  const isComposing = useRef(false);
  const [isSettled, setSettled] = useState(true);

  useEffect(() => {
    const element = frame.current;
    element?.addEventListener("beforeinput", passOnBackspace);
    return () => element?.removeEventListener("beforeinput", passOnBackspace);
  }, [frame]);

  function clear({ target }: SyntheticEvent) {
    isComposing.current = false;
    setSettled(true);
    passedOn.current = "";
    if (target instanceof HTMLInputElement) target.value = "";
  }

  const handlers = {
    onBlur: clear,
    onCompositionStart() {
      isComposing.current = true;
      setSettled(false);
    },
    onCompositionEnd(event: SyntheticEvent) {
      isComposing.current = false;
      // In Korean, the key that ends one syllable starts the next.
      setTimeout(() => {
        if (!isComposing.current) clear(event);
      });
    },
    onInput(event: SyntheticEvent) {
      const now = (event.target as HTMLInputElement).value.normalize();
      const [text, undone] = difference(passedOn.current, now);
      passedOn.current = now;
      if (!isComposing.current) clear(event);
      if (text || undone) onText(text, undone);
    },
  };
  return { isSettled, handlers };
}
