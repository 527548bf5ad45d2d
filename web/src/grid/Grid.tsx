import {
  useCallback,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from "react";
import { classes } from "../ui/words";
import { Cell, type Look } from "./Cell";
import { range, type Size } from "./geometry";
import { useTextEntry, type OnText } from "./useTextEntry";

const HUGE = 2000;

/** A click on the cell that has the focus is `again`, and one with Shift held is `extending`. */
export type Picking = "plain" | "again" | "extending";

export interface GridHandle {
  focus: () => void;
}

export interface GridProps extends Size {
  label: string;
  /** The keys, for those who cannot see them listed. */
  help: string;
  className: string;
  cursor: number;
  lookOf: (cell: number) => Look;
  onPick: (cell: number, how: Picking) => void;
  onDrag?: (cell: number) => void;
  /** Returns whether it used the key. */
  onKey: (event: KeyboardEvent) => boolean;
  onText: OnText;
  /** Takes pasted text with its line breaks. Without this it is as if typed. */
  onPaste?: (text: string) => void;
  wantsKeyboard?: boolean;
  /** Column 1 is at the right. */
  rightToLeft?: boolean;
  /** SVG to draw over the cells, each of which is one unit wide. */
  children?: ReactNode;
  /** The room that it needs around them, in cells. */
  margin?: number;
  ref?: Ref<GridHandle>;
}

function cellOf({ target }: SyntheticEvent): number | undefined {
  const cell = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

const hasFocus = (grid: Element | null) => !!grid?.contains(document.activeElement);

export function showCursor(within: ParentNode | null) {
  within?.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** A grid of cells with one cursor, which is its only stop for the Tab key. */
export function Grid({ width, height, cursor, margin = 0, ref, ...props }: GridProps) {
  const element = useRef<HTMLDivElement>(null);
  const isMovingFocus = useRef(false);
  const isDragging = useRef(false);
  const help = useId();
  const direction = props.rightToLeft ? "rtl" : "ltr";

  const { isSettled, handlers } = useTextEntry(element, props.onText);

  const focus = useCallback((cell: string) => {
    isMovingFocus.current = true;
    element.current?.querySelector<HTMLElement>(`${cell} input`)?.focus({ preventScroll: true });
    isMovingFocus.current = false;
  }, []);
  useImperativeHandle(ref, () => ({
    focus() {
      focus(".cursor");
      showCursor(element.current);
    },
  }));
  useLayoutEffect(() => {
    if (!hasFocus(element.current)) return;
    if (isSettled) focus(".cursor");
    if (!isDragging.current) showCursor(element.current);
  }, [cursor, isSettled, focus]);

  return (
    <div className="scroller" dir={direction}>
      <div
        className={classes("grid", props.className, width * height > HUGE && "huge")}
        dir={direction}
        style={{ "--columns": width, "--rows": height, "--margin": margin } as CSSProperties}
      >
        <div
          ref={element}
          role="grid"
          tabIndex={-1}
          aria-label={props.label}
          aria-describedby={help}
          onMouseDown={(event) => {
            const cell = cellOf(event);
            event.preventDefault();
            if (cell === undefined || event.button !== 0) return;
            isDragging.current = true;
            addEventListener("mouseup", () => (isDragging.current = false), { once: true });
            const isAgain = cell === cursor && hasFocus(element.current);
            focus(`[data-cell="${cell}"]`);
            props.onPick(cell, event.shiftKey ? "extending" : isAgain ? "again" : "plain");
          }}
          onMouseOver={(event) => {
            const cell = cellOf(event);
            if (cell !== undefined && isDragging.current) props.onDrag?.(cell);
          }}
          onFocus={(event) => {
            // A screen reader can put the focus on any cell.
            const cell = cellOf(event);
            if (cell !== undefined && cell !== cursor && !isMovingFocus.current)
              props.onPick(cell, "plain");
          }}
          onKeyDown={(event) => {
            const isChord = event.ctrlKey || event.metaKey || event.altKey;
            if (!isChord && !event.nativeEvent.isComposing && props.onKey(event))
              event.preventDefault();
          }}
          onPaste={(event) => {
            if (!props.onPaste) return;
            event.preventDefault();
            props.onPaste(event.clipboardData.getData("text"));
          }}
          {...handlers}
        >
          {range(height).map((row) => (
            <div role="row" key={row}>
              {range(width).map((column) => {
                const cell = row * width + column;
                return (
                  <Cell
                    key={column}
                    {...props.lookOf(cell)}
                    index={cell}
                    isCursor={cell === cursor}
                    wantsKeyboard={!!props.wantsKeyboard}
                  />
                );
              })}
            </div>
          ))}
        </div>
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
          {props.children}
        </svg>
      </div>
      <p className="keys" id={help} dir="ltr">
        {props.help}
      </p>
    </div>
  );
}
