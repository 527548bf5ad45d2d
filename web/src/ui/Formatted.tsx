import { createElement, type ReactNode } from "react";

const STYLES = ["b", "i", "u", "s", "sup", "sub"];

function childrenOf(parent: Node): ReactNode[] {
  return [...parent.childNodes].map((node, key) => {
    const tag = node.nodeName.toLowerCase();
    if (tag === "br") return <br key={key} />;
    return STYLES.includes(tag) ? createElement(tag, { key }, childrenOf(node)) : node.textContent;
  });
}

/** Shows the styles and line breaks of some HTML, and of all else only the text. */
export function Formatted({ html }: { html: string }) {
  return <>{childrenOf(new DOMParser().parseFromString(html, "text/html").body)}</>;
}
