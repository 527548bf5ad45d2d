import { useEffect, useLayoutEffect, useRef, type HTMLAttributes } from "react";

export interface Styled {
  text: string;
  /** Only if the text has styles or line breaks. */
  html?: string;
}

/** The tags that a clue may have, by the elements that a browser makes for them. */
const TAGS = new Map([
  ...["i", "b", "u", "s", "sup", "sub", "br"].map((tag) => [tag, tag] as const),
  ["em", "i"],
  ["strong", "b"],
]);

/** A copy of a node's children with no other elements, and no attributes. */
function cleaned(parent: Node): (Node | string)[] {
  return [...parent.childNodes].flatMap((node) => {
    if (node instanceof Text) return node.data;
    const tag = TAGS.get(node.nodeName.toLowerCase());
    if (!tag) return cleaned(node);
    // A browser leaves a break in a field that has been emptied.
    if (tag === "br" ? !node.nextSibling : !node.textContent) return [];
    const element = document.createElement(tag);
    element.append(...cleaned(node));
    return element;
  });
}

function read(field: HTMLElement): Styled {
  const copy = document.createElement("div");
  copy.append(...cleaned(field));
  return {
    text: copy.textContent ?? "",
    html: copy.firstElementChild ? copy.innerHTML : undefined,
  };
}

/** Nothing else edits at the caret and keeps the browser's composition and styles in step. */
function edit(command: string, text?: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  document.execCommand(command, false, text);
}

/** For the selection in the field that has the focus, or else for what is typed next. */
export function toggleItalics(): void {
  edit("italic");
}

/** Puts what is pasted or dropped where it was going, as plain text on one line. */
function insertPlainly(event: InputEvent): void {
  const [to] = event.getTargetRanges();
  const text = event.dataTransfer?.getData("text/plain") ?? event.data ?? "";
  (event.currentTarget as HTMLElement).focus();
  if (to)
    getSelection()?.setBaseAndExtent(
      to.startContainer,
      to.startOffset,
      to.endContainer,
      to.endOffset,
    );
  edit("insertText", text.replace(/\s+/g, " "));
}

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "onChange"> {
  value: Styled;
  onChange: (value: Styled) => void;
  onEnter: (backwards: boolean) => void;
}

/** A field of one line that shows its italics as they will be printed. */
export function StyledInput({ value: { text, html }, onChange, onEnter, ...rest }: Props) {
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = field.current && read(field.current);
    if (!shown || (shown.html === html && (html || shown.text === text))) return;
    const parsed = html && new DOMParser().parseFromString(html, "text/html").body;
    field.current?.replaceChildren(...(parsed ? cleaned(parsed) : [text]));
    if (field.current === document.activeElement) {
      getSelection()?.selectAllChildren(field.current as Node);
      getSelection()?.collapseToEnd();
    }
  }, [text, html]);

  // React's event of this name does not tell the type of input.
  useEffect(() => {
    const element = field.current;
    function screen(event: InputEvent) {
      const { inputType, data, cancelable } = event;
      if (!cancelable) return;
      // Shift-Enter makes a line break. A phone's keyboard may name no key at all.
      if (inputType === "insertLineBreak") onEnter(true);
      else if (inputType === "insertParagraph" || data === "\n") onEnter(false);
      else if (/^insertFrom(Paste|Drop)/.test(inputType) || data?.includes("\n"))
        insertPlainly(event);
      else return;
      event.preventDefault();
    }
    element?.addEventListener("beforeinput", screen);
    return () => element?.removeEventListener("beforeinput", screen);
  }, [onEnter]);

  return (
    <div
      {...rest}
      ref={field}
      className="styled-input"
      role="textbox"
      dir="auto"
      tabIndex={0}
      contentEditable
      enterKeyHint="next"
      onInput={({ currentTarget }) => onChange(read(currentTarget))}
      onKeyDown={(event) => {
        if (event.key !== "i" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        toggleItalics();
      }}
    />
  );
}
