/**
 * What the page needs of cruxel. The bundler gives the name "#engine" to one of two that have it:
 * the server (http/), or the library as WebAssembly (wasm/). Views reach it through client.ts.
 */
import type { Cause, Notice, Progress } from "./types";

/** A word list: a name that the engine knows, a file, or a short text. */
export type List = string | Blob | { input: string };

/** A verb's input and options. */
export interface Options {
  words?: List[];
  [option: string]: unknown;
}

export interface Refusal extends Cause {
  error: string;
}

export interface Reply<T> {
  results: T[];
  notices?: Notice[];
  /** Why it was cut short, if it was. */
  truncated?: string;
}

export interface Listener {
  onProgress?: (progress: Progress) => void;
  onNotice: (notice: Notice) => void;
}

export type FileVerb = "print" | "convert";

export interface MadeFile {
  file: Blob;
  /** Of the whole, if a picture holds only one page. */
  pageCount?: number;
  notices: Notice[];
}

/** Failures are thrown as a Problem. Aborting the signal stops the work. */
export interface Engine {
  call<T>(verb: string, options: Options, signal: AbortSignal): Promise<Reply<T>>;
  stream<T>(
    verb: string,
    options: Options,
    signal: AbortSignal,
    listener: Listener,
  ): AsyncIterable<T>;
  makeFile(verb: FileVerb, options: Options, signal: AbortSignal): Promise<MadeFile>;
  /** Gives a word list's warnings, and refuses one that has no words. */
  checkList(list: Blob, signal: AbortSignal): Promise<Notice[]>;
  /** The word lists that it knows by name. */
  listNames(signal: AbortSignal): Promise<string[]>;
  /** A page about it, for the masthead. */
  about: { label: string; address: string };
}
