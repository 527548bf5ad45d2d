import { useEffect } from "react";
import { TokenDialog } from "./files/TokenDialog";
import { DocumentView } from "./library/DocumentView";
import { Masthead } from "./library/Masthead";
import { StorageWarning } from "./library/StorageWarning";
import { VIEWS, type View } from "./library/views";
import { SharedLink } from "./play/SharedLink";
import { notice } from "./state/notice";
import { useRoute } from "./state/route";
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
      <Masthead current={view} />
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
