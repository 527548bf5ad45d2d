import { useCallback } from "react";
import { ask, describe } from "../api/client";
import { isCrossword, isSudoku, type Info, type Rating } from "../api/types";
import { startDraft } from "../editor/savedDraft";
import { ExportButtons } from "../files/ExportButtons";
import { labelsOf } from "../files/labels";
import { NewDialog } from "../files/NewDialog";
import { OpenDialog } from "../files/OpenDialog";
import { catalogueOf, makePuzzle } from "../kinds/registry";
import { useDocument } from "../state/documents";
import { startSetting } from "../setter/savedSetting";
import { useQuery } from "../state/useQuery";
import { Opener } from "../ui/Dialog";
import { ProblemMessage } from "../ui/Message";
import { join } from "../ui/words";
import { addToWorksheet } from "../worksheet/savedWorksheet";
import { GivensEntry } from "./GivensEntry";
import { gameSort, startGame } from "./savedGames";
import { Session } from "./Session";

const RATING_SECONDS = 2;

function useLevel(kind: string, text: string): string | undefined {
  const { level } = labelsOf(text);
  const rate = useCallback(
    (signal: AbortSignal) => ask<Rating>("rate", { input: text, timeout: RATING_SECONDS }, signal),
    [text],
  );
  const rated = useQuery(level || catalogueOf(kind).isUnrated ? undefined : rate);
  return level ?? rated.data?.level;
}

function Toolbar({
  kind,
  text,
  title,
  info,
}: {
  kind: string;
  text: string;
  title: string;
  info?: Info;
}) {
  const { label, form, optionsFor, example, hint, blankFor } = catalogueOf(kind);
  return (
    <div className="row">
      <Opener label="New" primary>
        {(close) => (
          <NewDialog
            title={`New ${label.toLowerCase()}`}
            form={form}
            make={async (wishes, signal) =>
              startGame(
                kind,
                blankFor?.(wishes) ?? (await makePuzzle(kind, optionsFor(wishes), signal)).text,
              )
            }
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
          />
        )}
      </Opener>
      <ExportButtons {...{ kind, text, title }} />
      <button type="button" onClick={() => addToWorksheet(kind, text)}>
        Add to worksheet
      </button>
      {info && isSudoku(info) && (
        <button type="button" onClick={() => startSetting(info)}>
          Edit
        </button>
      )}
      {info && isCrossword(info) && (
        <button type="button" onClick={() => startDraft(info)}>
          Edit
        </button>
      )}
    </div>
  );
}

export function PlayView({ kind }: { kind: string }) {
  const [sitting, saved] = useDocument(gameSort);
  const { text } = sitting;
  const read = useCallback(
    async (signal: AbortSignal) => {
      const info = await describe(text, signal);
      const catalogue = catalogueOf(info.kind);
      return { info, game: catalogue.game((await catalogue.playable?.(info, signal)) ?? info) };
    },
    [text],
  );
  const { data, problem } = useQuery(read);
  const form = data?.game.form;
  const entered = sitting.givens && form?.textWith(sitting.givens);
  const title = gameSort.title(sitting);
  const { author, copyright, note } = labelsOf(text);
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
        <Toolbar
          {...{ kind, title }}
          text={entered ?? text}
          info={entered ? undefined : data?.info}
        />
      </div>
      <ProblemMessage problem={problem} />
      {data &&
        (form && (form.isBlank || sitting.givens) ? (
          <GivensEntry key={text} {...{ form, saved }} />
        ) : (
          <Session key={text} game={data.game} saved={saved} />
        ))}
    </>
  );
}
