import { useEffect, useState, type ReactNode } from "react";
import type { Doc } from "../state/doc";
import {
  findDocument,
  lastShown,
  latestDocument,
  ShownDocument,
  type Sort,
} from "../state/documents";
import { announce, arrival } from "../state/notice";
import { addressOf, settleOn } from "../state/route";
import { useStore } from "../state/store";
import { Message, Remarks } from "../ui/Message";
import { DismissButton } from "../ui/Notices";

interface Props {
  sort: Sort<object>;
  view: string;
  /** Without it, the view's latest document is shown. */
  id?: string;
  children: ReactNode;
}

/** The warnings that came with the document. */
function Arrival({ id }: { id: string }) {
  const { remarks, id: owner = id } = useStore(arrival);
  useEffect(() => {
    arrival.set({ remarks, id: owner });
  }, [remarks, owner]);
  if (owner !== id || remarks.length === 0) return null;
  return (
    <div className="arrival with-action">
      <Remarks remarks={remarks} />
      <DismissButton onClick={() => announce([])} />
    </div>
  );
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
        <Arrival id={found.id} />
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
