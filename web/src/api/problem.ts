import type { Cause } from "./types";

/** Something that went wrong, in words for the user, with what else is known of its cause. */
export class Problem extends Error {
  readonly code?: string;
  readonly option?: string;
  readonly line?: number;
  readonly column?: number;

  constructor(message: string, { code, option, line, column }: Cause = {}) {
    super(message);
    this.code = code;
    this.option = option;
    this.line = line;
    this.column = column;
  }
}

export function problemOf(error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem(error instanceof Error ? error.message : String(error));
}
