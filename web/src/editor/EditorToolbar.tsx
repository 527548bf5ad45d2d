import { Problem } from "../api/problem";
import { isCrossword, type Info } from "../api/types";
import { ExportButtons } from "../files/ExportButtons";
import { NewDialog } from "../files/NewDialog";
import { OpenDialog } from "../files/OpenDialog";
import { crosswordCatalogue } from "../kinds/crossword/catalogue";
import { catalogueOf } from "../kinds/registry";
import { startGame } from "../play/savedGames";
import { Opener } from "../ui/Dialog";
import { FORM, makeDraft } from "./newDraft";
import { startDraft } from "./savedDraft";

function open(info: Info) {
  if (!isCrossword(info))
    throw new Problem(`this is not a crossword; open it under ${catalogueOf(info.kind).label}`);
  startDraft(info);
}

export function EditorToolbar({ text, title }: { text: string; title: string }) {
  const { example, hint } = crosswordCatalogue;

  return (
    <div className="row">
      <Opener label="New">
        {(close) => <NewDialog title="New grid" form={FORM} make={makeDraft} onClose={close} />}
      </Opener>
      <Opener label="Open">
        {(close) => (
          <OpenDialog kind="crossword" {...{ example, hint }} onOpen={open} onClose={close} />
        )}
      </Opener>
      <ExportButtons kind="crossword" {...{ text, title }} />
      <button type="button" onClick={() => startGame("crossword", text)}>
        Play
      </button>
    </div>
  );
}
