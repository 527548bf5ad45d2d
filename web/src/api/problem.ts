/** Something that went wrong, in words for the user, with its place in the input if it has one. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly line?: number,
    readonly column?: number,
  ) {
    super(message);
  }
}

export function problemOf(error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem(error instanceof Error ? error.message : String(error));
}

/** A message of the engine as a sentence, without its advice on the command's flags. */
export function sentence(message: string): string {
  const text = message
    .split("; ")
    .filter((clause, index) => index === 0 || !/--[a-z]/.test(clause))
    .join("; ")
    .replace(/(^|\s)--(?=[a-z])/g, "$1");
  const startsWithCell = /^r\d+c\d+/.test(text);
  const capitalised = startsWithCell ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.!?]$/.test(text) ? capitalised : `${capitalised}.`;
}
