import { useEffect } from "react";
import { EditorView } from "./editor/EditorView";
import { TokenDialog } from "./files/TokenDialog";
import { PlayView } from "./play/PlayView";
import { SharedLink } from "./play/SharedLink";
import { addressOf, useRoute, VIEWS } from "./state/route";
import { storageTrouble } from "./state/saved";
import { useStore } from "./state/store";
import { Message } from "./ui/Message";
import { WorksheetView } from "./worksheet/WorksheetView";

function Content({ view }: { view: string }) {
  if (view === "editor") return <EditorView />;
  if (view === "worksheet") return <WorksheetView />;
  return <PlayView key={view} kind={view} />;
}

export function App() {
  const { view, link } = useRoute();
  const trouble = useStore(storageTrouble);
  useEffect(() => {
    document.title = view ? `${VIEWS.get(view) ?? ""} · cruxel` : "cruxel";
  }, [view]);

  return (
    <>
      <header className="masthead">
        <span className="brand">
          <img src="cruxel.svg" alt="" width="26" height="26" />
          cruxel
        </span>
        <nav aria-label="Views">
          {[...VIEWS].map(([each, label]) => (
            <a key={each} href={addressOf(each)} aria-current={each === view ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <a className="manual" href="docs">
          API
        </a>
      </header>
      <main>
        {trouble && <Message tone="bad">{trouble}</Message>}
        {view ? <Content view={view} /> : <SharedLink link={link} />}
      </main>
      <TokenDialog />
    </>
  );
}
