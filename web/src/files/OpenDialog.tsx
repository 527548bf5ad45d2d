import { useRef, useState, type ReactNode } from "react";
import { stream } from "../api/client";
import { Problem } from "../api/problem";
import { remarksFor } from "../api/remarks";
import type { Options } from "../api/engine";
import type { Info, Unreadable } from "../api/types";
import { labelOf } from "../kinds/registry";
import { toBase64 } from "../state/base64";
import { announce } from "../state/notice";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Dialog } from "../ui/Dialog";
import { FileButton, LinesField } from "../ui/fields";
import { Message, ProblemMessage, Remarks } from "../ui/Message";
import { sentence } from "../ui/words";
import { labelsOf } from "./labels";
import { useTyping } from "./typed";

const MOST_LISTED = 200;
const MOST_BYTES = 16 << 20;

type Found = (Info | Unreadable)[];

interface Props {
  /** What a text is taken for when it shows no kind of its own. */
  kind: string;
  example: string;
  hint: string;

  /** May throw a Problem, to refuse the puzzle. */
  onOpen: (info: Info) => void;
  onClose: () => void;
  children?: ReactNode;
}

async function readPuzzles(options: Options, signal: AbortSignal): Promise<Found> {
  const found: Found = [];
  for await (const item of stream<Found[number]>("info", options, signal))
    if (found.push(item) === MOST_LISTED) break;
  return found;
}

const isPuzzle = (item: Found[number]): item is Info => item.status !== "invalid";

function placed(problem: Problem): Problem {
  return problem.line ? problem.at(`line ${problem.line}, column ${problem.column ?? 1}`) : problem;
}

function selectLine(area: HTMLTextAreaElement, line: number) {
  const lines = area.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  area.focus();
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
}

function Choice({ found, onPick }: { found: Found; onPick: (info: Info) => void }) {
  return (
    <>
      <Message>
        {found.length === MOST_LISTED
          ? `These are the first ${MOST_LISTED}.`
          : "There are several."}{" "}
        Choose one:
      </Message>
      <ol className="found">
        {found.map((item, index) => (
          <li key={index}>
            {isPuzzle(item) ? (
              <button type="button" className="quiet" onClick={() => onPick(item)}>
                {labelsOf(item.puzzle.text).title ?? `${labelOf(item.kind)} ${index + 1}`}
              </button>
            ) : (
              sentence(`line ${item.line}: ${item.reason}`)
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** Takes a puzzle that is typed, pasted or in a file. */
export function OpenDialog({ kind, onOpen, onClose, ...props }: Props) {
  const [text, setText] = useTyping(`Open: ${kind}`);
  const [found, setFound] = useState<Found>([]);
  const [fileName, setFileName] = useState<string>();
  const area = useRef<HTMLTextAreaElement>(null);
  const task = useTask(text);

  function open(info: Info, remarks: string[] = []) {
    onOpen(info);
    announce(remarks);
    onClose();
  }

  async function read(input: Options, signal: AbortSignal) {
    const puzzles = await readPuzzles(input, signal).catch((error: unknown) => {
      const isUnknown = error instanceof Problem && error.code === "unknown-kind";
      if (!isUnknown) throw error;
      return readPuzzles({ ...input, kind }, signal);
    });
    const [first] = puzzles;
    if (!first) throw new Problem("there is no puzzle here");
    if (puzzles.length > 1) return setFound(puzzles);
    if (!isPuzzle(first)) throw new Problem(first.reason, first);
    open(first, remarksFor(signal));
    // The library now has all that was typed.
    if (input.input) setText(undefined);
  }

  function readText() {
    setFileName(undefined);
    setFound([]);
    task.run("Reading", (signal) =>
      read({ input: text }, signal).catch((error: unknown) => {
        if (error instanceof Problem && error.line && area.current)
          selectLine(area.current, error.line);
        throw error;
      }),
    );
  }

  function readFile(file: File) {
    setFileName(file.name);
    setFound([]);
    task.run("Reading", async (signal) => {
      if (file.size > MOST_BYTES) throw new Problem("the file is larger than the limit of 16 MiB");
      await read({ input_base64: toBase64(new Uint8Array(await file.arrayBuffer())) }, signal);
    });
  }

  const problem = task.problem && placed(task.problem);
  return (
    <Dialog title="Open a puzzle" onClose={onClose} onSubmit={readText}>
      <LinesField
        ref={area}
        label="Type or paste it"
        hint={props.hint}
        placeholder={props.example}
        rows={10}
        value={text}
        onChange={setText}
        problem={fileName ? undefined : problem}
      />
      <div className="row">
        <button className="primary">Open</button>
        <FileButton label="Choose a file…" onPick={readFile} />
        {props.children}
      </div>
      {fileName && problem && <ProblemMessage problem={problem.at(`in ${fileName}`)} />}
      <Busy task={task} />
      <Remarks remarks={task.remarks} />
      {found.length > 0 && (
        <Choice
          found={found}
          onPick={(info) => task.run("Opening", () => Promise.resolve(info).then(open))}
        />
      )}
    </Dialog>
  );
}
