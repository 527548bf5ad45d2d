import { Problem } from "../api/problem";
import { isSudoku, type Info } from "../api/types";
import { ExportButtons } from "../files/ExportButtons";
import { NewDialog, type Wish, type Wishes } from "../files/NewDialog";
import { OpenDialog } from "../files/OpenDialog";
import { labelOf } from "../kinds/registry";
import { sudokuCatalogue } from "../kinds/sudoku/catalogue";
import { startGame } from "../play/savedGames";
import { startDocument } from "../state/documents";
import { Opener } from "../ui/Dialog";
import { addToWorksheet } from "../worksheet/savedWorksheet";
import { blankDraft } from "./draft";
import { LinksDialog } from "./LinksDialog";
import { SIZES } from "./RulesPanel";
import { settingSort, startSetting, USUAL_SIZE } from "./savedSetting";

const isUsual = ([size]: readonly string[]) => Number(size) === USUAL_SIZE;
const FORM: Wish[] = [
  {
    name: "size",
    label: "Size",
    choices: [...SIZES.filter(isUsual), ...SIZES.filter((size) => !isUsual(size))],
  },
];

function make({ size }: Wishes): Promise<void> {
  startDocument(settingSort, blankDraft(Number(size)));
  return Promise.resolve();
}

function open(info: Info) {
  if (!isSudoku(info))
    throw new Problem(`this is not a sudoku; open it under ${labelOf(info.kind)}`);
  startSetting(info);
}

interface Props {
  text: string;
  title: string;
  /** Without its refused clues it would be another puzzle, so it cannot leave while it has any. */
  isRefused: boolean;
}

export function SetterToolbar({ text, title, isRefused }: Props) {
  return (
    <div className="row">
      <Opener label="New">
        {(close) => <NewDialog title="New grid" form={FORM} make={make} onClose={close} />}
      </Opener>
      <Opener label="Open">
        {(close) => (
          <OpenDialog
            kind="sudoku"
            example={sudokuCatalogue.example}
            hint="A grid with its clues, or an f-puzzles or SudokuPad link that holds its puzzle."
            onOpen={open}
            onClose={close}
          />
        )}
      </Opener>
      <fieldset disabled={isRefused}>
        <button type="button" className="primary" onClick={() => startGame("sudoku", text)}>
          Try
        </button>
        <Opener label="Links">{(close) => <LinksDialog text={text} onClose={close} />}</Opener>
        <ExportButtons kind="sudoku" {...{ text, title }} />
        <button type="button" onClick={() => addToWorksheet("sudoku", text)}>
          Add to worksheet
        </button>
      </fieldset>
    </div>
  );
}
