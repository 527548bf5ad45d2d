/**
 * The engine's messages are written for the command: a cause, then a semicolon and advice that may
 * name flags. Where it does, the page has advice of its own, or gives none.
 */
import type { Cause, Outcome } from "./types";

type Wording = Partial<Record<string, string>>;

const KEEP_ACCENTS = "if its accents matter, name them under “Accented letters to keep”";

/** By a message's code, with its option if it has one. */
const ADVICE: Wording = {
  "unknown-kind": "name its kind in a line above it, such as “kind: crossword”",
  "unknown-word-list": "choose another under Word list",
  "bad-input block": "write # for a block, a dot for an empty cell, and a rebus in [brackets]",
  "bad-input symbols": "write a dot for a blank, or add a line such as “symbols: ABCD”",
  "bad-option paper": "choose larger paper",
  "bad-option size": "choose another size",
  "bad-option theme": "change the theme entries, or choose a larger size",
  "bad-option words": "add words that share letters with the others",
  "warning clues": "",
  "warning keep_letters": KEEP_ACCENTS,
  "warning language": KEEP_ACCENTS,
  "warning style": "",
  incomplete: "try again with other choices",
  "no-solution": "",
  "several-solutions": "",
  timeout: "",
};

/** The same, where the page has a whole message of its own. */
const MESSAGES: Wording = {
  "bad-usage words": "a fill-in needs its grid, then an empty line, then its words",
};

/** By the kind of a puzzle that has no solution. */
const ADVICE_IF_NONE: Wording = {
  alphametic: "",
  crossword: "move a block, change a letter, or allow more words",
};

/** What the page calls the options whose flags stand in a cause. Others lose their dashes. */
const NAMES: Wording = {
  ban: "“Never use”",
  hidden: "“Hidden word”",
  language: "“Language”",
  keep_letters: "“Accented letters to keep”",
  min_score: "the lowest score allowed",
  words: "the word list",
};

function withAdvice(message: string, advice: string | undefined): string {
  const end = message.indexOf("; ");
  if (advice === undefined || end < 0) return message;
  return message.slice(0, end) + (advice && `; ${advice}`);
}

/** Only at the start of a word, since dashes in a quoted row are empty cells. */
const FLAG = /(?<=^|[ (])--([a-z][a-z-]+)/g;
/** A command's name, or a flag other than those that are also fields of the page. */
const FOR_COMMAND = /'cruxel [a-z]|cruxel command|(^|[ (])--(?!(size|level|paper)\b)[a-z]{2}/;
/** The npm package names a list by its place in the request. */
const LIST_NAME = /^words(\[\d+\])?: /;
const GIVE_A_FILE = /(, or|:) give --[a-z-]+ FILE/;

function nameOfFlag(_: string, flag: string): string {
  return NAMES[flag.replaceAll("-", "_")] ?? flag.replaceAll("-", " ");
}

/** Of a piece of advice, the alternatives that can be followed on the page. */
function followable(advice: string): string {
  const [first = "", ...others] = advice.split(", or ");
  if (FOR_COMMAND.test(first)) return "";
  return [first, ...others.filter((other) => !FOR_COMMAND.test(other))].join(", or ");
}

function withoutFlags(message: string): string {
  const [cause = "", ...advice] = message.replace(GIVE_A_FILE, "").split("; ");
  const parts = [cause, ...advice.map(followable).filter(Boolean)];
  return parts.join("; ").replaceAll(FLAG, nameOfFlag);
}

/** An error or a notice of the engine, as the page words it. */
export function reworded(message: string, { code = "", option = "" }: Cause): string {
  const key = `${code} ${option}`;
  const plain = message.replace(LIST_NAME, "the word list: ");
  return withoutFlags(MESSAGES[key] ?? withAdvice(plain, ADVICE[key] ?? ADVICE[code]));
}

/** A result, with its reason as the page words it. */
export function withOwnReason<T>(result: T): T {
  const { status, reason, kind = "", ...cause } = result as Outcome & Cause & { kind?: string };
  if (reason === undefined) return result;
  const text =
    status === "none"
      ? withoutFlags(withAdvice(reason, ADVICE_IF_NONE[kind]))
      : reworded(reason, cause);
  return { ...result, reason: text };
}
