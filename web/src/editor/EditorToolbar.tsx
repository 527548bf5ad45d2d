import { describe, generate } from "../api/client";
import { Problem } from "../api/problem";
import { isCrossword, type CrosswordInfo, type Info } from "../api/types";
import { ExportButtons } from "../files/ExportButtons";
import { NewDialog, type Wish, type Wishes } from "../files/NewDialog";
import { OpenDialog } from "../files/OpenDialog";
import { crosswordCatalogue } from "../kinds/crossword/catalogue";
import { catalogueOf } from "../kinds/registry";
import { startGame } from "../play/savedGames";
import { startDocument } from "../state/documents";
import { Opener } from "../ui/Dialog";
import { blankDraft } from "./draft";
import { draftSort, startDraft } from "./savedDraft";
import { searchOptions } from "./vocabulary";

const USUAL_SIZE = "15";
const LONGEST_SIDE = 128;

const FORM: Wish[] = [
  {
    name: "style",
    label: "Start from",
    choices: [
      ["", "An empty grid"],
      ["american", "A filled American grid"],
      ["british", "A filled British lattice"],
    ],
  },
  {
    name: "size",
    label: "Size",
    placeholder: USUAL_SIZE,
    hint: "Such as 15, or 15x13.",
  },
  {
    name: "theme",
    label: "Theme entries",
    rows: 4,
    hint: "Optional. One a line, in pairs of equal length.",
    appliesTo: ({ style }) => !!style,
  },
];

function sidesOf(size: string): [width: number, height: number] {
  const [, width = "", height = width] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(size) ?? [];
  if ([width, height].every((side) => Number(side) >= 2 && Number(side) <= LONGEST_SIDE))
    return [Number(width), Number(height)];
  throw new Problem(`a size is one number or two, from 2 to ${LONGEST_SIDE}`, { option: "size" });
}

function open(info: Info) {
  if (!isCrossword(info))
    throw new Problem(`this is not a crossword; open it under ${catalogueOf(info.kind).label}`);
  startDraft(info);
}

export function EditorToolbar({ text, title }: { text: string; title: string }) {
  const { example, hint } = crosswordCatalogue;

  async function make({ style, size = USUAL_SIZE, theme }: Wishes, signal: AbortSignal) {
    const sides = sidesOf(size);
    if (!style) return startDocument(draftSort, blankDraft(...sides));
    const themes = theme?.split("\n").filter((line) => line.trim());
    const options = {
      ...searchOptions(),
      kind: "crossword",
      style,
      size: sides.join("x"),
      theme: themes,
    };
    const made = await generate(options, signal);
    startDraft(await describe<CrosswordInfo>(made.text, signal), true);
  }

  return (
    <div className="row">
      <Opener label="New">
        {(close) => <NewDialog title="New grid" form={FORM} make={make} onClose={close} />}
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
