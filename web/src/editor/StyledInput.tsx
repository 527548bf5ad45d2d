import { useLayoutEffect, useRef, type HTMLAttributes } from "react";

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
      onPaste={(event) => {
        event.preventDefault();
        edit("insertText", event.clipboardData.getData("text/plain").replace(/\s+/g, " "));
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !event.nativeEvent.isComposing) onEnter(event.shiftKey);
        else if (event.key === "i" && (event.ctrlKey || event.metaKey)) toggleItalics();
        else return;
        event.preventDefault();
      }}
    />
  );
}
