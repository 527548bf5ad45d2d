import type { Refusal } from "./engine";
import type { Cause } from "./types";
import { reworded } from "./wording";

/** The codes of failures that are no fault of the input, so that the same request may yet succeed. */
const PASSING = [
  ...["no-reply", "cancelled", "busy", "no-memory", "io-error", "server-error", "crashed"],
  ...["timeout", "incomplete", "forbidden", "not-found", "unknown-word-list"],
];

/** Something that went wrong, in words for the user, with what else is known of its cause. */
export class Problem extends Error {
  readonly code?: string;
  readonly option?: string;
  readonly line?: number;
  readonly column?: number;
  /** Does the failed work again, where that may help. */
  retry?: () => void;

  constructor(message: string, { code, option, line, column }: Cause = {}) {
    super(message);
    this.code = code;
    this.option = option;
    this.line = line;
    this.column = column;
  }

  /** The same problem, with its place before its message. */
  at(place: string): Problem {
    return Object.assign(new Problem(`${place}: ${this.message}`, this), { retry: this.retry });
  }
}

/** A reload helps if the site has been replaced by a later release. */
export function notDownloaded(what = "a part of cruxel"): Problem {
  const message = `${what} could not be downloaded; go online, then retry or reload`;
  return new Problem(message, { code: "no-reply" });
}

export function problemIn(refusal: Refusal): Problem {
  return new Problem(reworded(refusal.error, refusal), refusal);
}

export function problemOf(error: unknown, retry?: () => void): Problem {
  const problem =
    error instanceof Problem
      ? error
      : new Problem(error instanceof Error ? error.message : String(error));
  if (PASSING.includes(problem.code ?? "")) problem.retry = retry;
  return problem;
}
