import { useEffect, useRef, type MouseEvent, type ReactNode } from "react";
import { showCursor } from "../grid/Grid";
import "./play.css";

interface Props {
  board: ReactNode;
  /** What is needed at every move, such as a keypad. */
  pad?: ReactNode;
  notices: ReactNode;
  children: ReactNode;
}

/** The board keeps the focus, so that keys and buttons can be mixed and a phone's keyboard stays. */
function keepFocus(event: MouseEvent) {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

/** Tells the style sheet the dock's height, so that the cursor is never scrolled behind it. */
function useDock() {
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => {
      style.setProperty("--dock", `${dock.current?.offsetHeight ?? 0}px`);
      showCursor(document.querySelector(".board:focus-within"));
    });
    if (dock.current) observer.observe(dock.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--dock");
    };
  }, []);
  return dock;
}

const SETTLING_MS = 50;

/** Brings the board into view whenever there is something new to see on it, its marked cells above all. */
export function useBoardInView(news: unknown) {
  useEffect(() => {
    if (!news) return;
    // By then the dock has its new height.
    const timer = setTimeout(() => {
      const board = document.querySelector(".board");
      const marked = [".settled", ".lit", ".cursor"].flatMap(
        (name) => board?.querySelector(name) ?? [],
      );
      for (const element of [board, marked[0]]) element?.scrollIntoView({ block: "nearest" });
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [news]);
}

/** A board with its controls. On a phone, the notices and the pad dock at the foot of the screen. */
export function PlayTable({ board, pad, notices, children }: Props) {
  return (
    <div className="table play" role="presentation" onMouseDown={keepFocus}>
      <div className="board stack">{board}</div>
      <div className="side stack">
        <div className="dock stack" ref={useDock()}>
          {pad}
          {notices}
        </div>
        {children}
      </div>
    </div>
  );
}
