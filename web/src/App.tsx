import { useEffect } from "react";
import { TokenDialog } from "./files/TokenDialog";
import { DocumentView } from "./library/DocumentView";
import { StorageWarning } from "./library/StorageWarning";
import { VIEWS, type View } from "./library/views";
import { SharedLink } from "./play/SharedLink";
import { notice } from "./state/notice";
import { addressOf, useRoute } from "./state/route";
import { NoticesOf } from "./ui/Dialog";

function Content({ view: { name, sort, content }, id }: { view: View; id?: string }) {
  if (!sort) return content;
  return (
    <DocumentView view={name} {...{ sort, id }}>
      {content}
    </DocumentView>
  );
}

export function App() {
  const { view: name, id, link } = useRoute();
  const view =
    name === undefined ? undefined : (VIEWS.find((each) => each.name === name) ?? VIEWS[0]);
  useEffect(() => {
    document.title = view ? `${view.label} · cruxel` : "cruxel";
    return () => notice.set(undefined);
  }, [view]);

  return (
    <>
      <header className="masthead">
        <span className="brand">
          <img src="cruxel.svg" alt="" width="26" height="26" />
          cruxel
        </span>
        <nav aria-label="Views">
          {VIEWS.map((each) => (
            <a
              key={each.name}
              href={addressOf(each.name)}
              aria-current={each === view ? "page" : undefined}
            >
              {each.label}
            </a>
          ))}
        </nav>
        <a className="manual" href="docs">
          API
        </a>
      </header>
      <main>
        <StorageWarning />
        {view && <Content key={view.name} {...{ view, id }} />}
        {link && <SharedLink link={link} />}
        <NoticesOf />
      </main>
      <TokenDialog />
    </>
  );
}
