import type { Code, Notice } from "./schema.js";

/** What a call rejects with when its input or an option is bad, or the engine cannot go on. */
export class CruxelError extends Error {
  override readonly name = "CruxelError";
  /** What sort of error it is. Codes never change. "crashed" is a trap, or a worker that died. */
  readonly code: Code;
  /** The option at fault, if one is. */
  readonly option: string | undefined;
  /** The place in the input, counted from 1, if the cause has one. */
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor({ message, code, option, line, column }: Notice) {
    super(message);
    this.code = code;
    this.option = option;
    this.line = line;
    this.column = column;
  }
}

/** The error as plain data, which can pass between threads. */
export function faultOf(error: unknown): Notice {
  if (error instanceof CruxelError) return { message: error.message, code: error.code };
  return { message: `the engine stopped: ${messageOf(error)}`, code: "crashed" };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function noMemory(message = "out of memory"): CruxelError {
  return new CruxelError({ message, code: "no-memory" });
}

export function notLoaded(url: string, cause: string): CruxelError {
  return new CruxelError({ message: `cannot load ${url}: ${cause}`, code: "io-error" });
}

export function badUsage(message: string): CruxelError {
  return new CruxelError({ message, code: "bad-usage" });
}

export function badOption(option: string, message: string): CruxelError {
  return new CruxelError({ message, code: "bad-option", option });
}
