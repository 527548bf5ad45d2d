import { useEffect, useState, type ReactNode } from "react";
import type { Doc } from "../state/doc";
import {
  findDocument,
  lastShown,
  latestDocument,
  ShownDocument,
  type Sort,
} from "../state/documents";
import { addressOf, settleOn } from "../state/route";
import { Message } from "../ui/Message";

interface Props {
  sort: Sort<object>;
  view: string;
  /** Without it, the view's latest document is shown. */
  id?: string;
  children: ReactNode;
}

/** Finds the document that the address names, and gives it to a view. */
export function DocumentView({ sort, view, id, children }: Props) {
  const [found, setFound] = useState<{ id: string; doc?: Doc<object> }>();
  useEffect(() => {
    let isWanted = true;
    void (id ? findDocument(sort, view, id) : latestDocument(sort, view)).then((doc) => {
      if (!isWanted) return;
      setFound({ id: doc?.id ?? id ?? "", doc });
      if (!doc) return;
      const home = sort.view(doc.get());
      lastShown.set(home, doc);
      if (!id || home !== view) settleOn(home, doc.id);
    });
    return () => {
      isWanted = false;
    };
  }, [sort, view, id]);

  if (!found || (id && found.id !== id)) return null;
  if (found.doc)
    return (
      <ShownDocument key={found.id} value={found.doc}>
        {children}
      </ShownDocument>
    );
  return (
    <div className="stack">
      <h1>Not in this library</h1>
      <Message>
        This address names work that this browser does not have, or cannot read. To pass a puzzle
        on, use Share. <a href={addressOf("library")}>Open the library</a>
      </Message>
    </div>
  );
}
