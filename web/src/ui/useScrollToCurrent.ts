import { useEffect, useRef } from "react";

/** Keeps a list's aria-current item in sight. Unlike scrollIntoView, it never moves the page. */
export function useScrollToCurrent<T extends HTMLElement>(current: unknown) {
  const list = useRef<T>(null);
  useEffect(() => {
    const frame = list.current?.getBoundingClientRect();
    const item = list.current?.querySelector("[aria-current=true]")?.getBoundingClientRect();
    if (frame && item && (item.top < frame.top || item.bottom > frame.bottom))
      list.current?.scrollBy(0, item.top - frame.top - frame.height / 3);
  }, [current]);
  return list;
}
