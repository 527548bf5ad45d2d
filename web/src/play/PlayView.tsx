import { useCallback } from "react";
import { ask, describe } from "../api/client";
import type { Info, Kind, Rating } from "../api/types";
import { startDraft } from "../editor/savedDraft";
import { ExportButtons } from "../files/ExportButtons";
import { labelsOf } from "../files/labels";
import { NewDialog } from "../files/NewDialog";
import { OpenDialog } from "../files/OpenDialog";
import { CATALOGUES, gameOf, makePuzzle } from "../kinds/registry";
import { BLANK_SUDOKU } from "../kinds/sudoku/catalogue";
import { VIEWS } from "../state/route";
import { useStore } from "../state/store";
import { useQuery } from "../state/useQuery";
import { Opener } from "../ui/Dialog";
import { ProblemMessage } from "../ui/Message";
import { join } from "../ui/words";
import { addToWorksheet } from "../worksheet/savedWorksheet";
import { savedGames, startGame } from "./savedGames";
import { Session } from "./Session";

const RATING_SECONDS = 2;

function useLevel(kind: Kind, text: string): string | undefined {
  const { level } = labelsOf(text);
  const rate = useCallback(
    (signal: AbortSignal) => ask<Rating>("rate", { input: text, timeout: RATING_SECONDS }, signal),
    [text],
  );
  const rated = useQuery(level || kind === "crossword" ? undefined : rate);
  return level ?? rated.data?.level;
}

function Toolbar({
  kind,
  text,
  title,
  info,
}: {
  kind: Kind;
  text: string;
  title: string;
  info?: Info;
}) {
  const { form, example, hint } = CATALOGUES[kind];
  return (
    <div className="row">
      <Opener label="New" primary>
        {(close) => (
          <NewDialog
            title={`New ${VIEWS[kind].toLowerCase()}`}
            form={form}
            make={async (wishes, signal) => startGame(kind, await makePuzzle(kind, wishes, signal))}
            onClose={close}
          />
        )}
      </Opener>
      <Opener label="Open">
        {(close) => (
          <OpenDialog
            {...{ kind, example, hint }}
            onOpen={(opened) => startGame(opened.kind, opened.puzzle.text)}
            onClose={close}
          >
            {kind === "sudoku" && (
              <button
                type="button"
                onClick={() => {
                  startGame(kind, BLANK_SUDOKU);
                  close();
                }}
              >
                Type into a grid
              </button>
            )}
          </OpenDialog>
        )}
      </Opener>
      <ExportButtons {...{ kind, text, title }} />
      <button type="button" onClick={() => addToWorksheet(kind, text)}>
        Add to worksheet
      </button>
      {info?.kind === "crossword" && (
        <button type="button" onClick={() => startDraft(info)}>
          Edit
        </button>
      )}
    </div>
  );
}

export function PlayView({ kind }: { kind: Kind }) {
  const { text } = useStore(savedGames[kind]);
  const read = useCallback(
    async (signal: AbortSignal) => {
      const info = await describe(text, signal);
      return { info, game: gameOf(info) };
    },
    [text],
  );
  const { data, problem } = useQuery(read);
  const { title = VIEWS[kind], author, copyright, note } = labelsOf(text);
  const level = useLevel(kind, text);

  return (
    <>
      <div className="heading">
        <div>
          <h1 dir="auto">
            {title} {level && <span className="badge">{level}</span>}
          </h1>
          <p className="byline" dir="auto">
            {join(" · ", author, copyright, note)}
          </p>
        </div>
        <Toolbar {...{ kind, text, title }} info={data?.info} />
      </div>
      <ProblemMessage problem={problem} />
      {data && <Session key={text} game={data.game} saved={savedGames[kind]} />}
    </>
  );
}
