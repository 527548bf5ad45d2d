// What the pool and its workers say to each other.
import type { Gate } from "./gate.js";
import type { Notice, Progress } from "./schema.js";

/** A request of cruxel_call, in which bytes may stand for base64 and a bigint for a number. */
export type Request = Readonly<Record<string, unknown>>;

/** A file's text or bytes. */
export type Contents = string | Uint8Array;

/** It shares nothing with the caller, as its bytes are moved to the worker. */
export interface Order {
  /** One reply; results in JSON as they come; or the lines of a batch as they come. */
  mode: "call" | "stream" | "batch";
  request: Request;
  /** For a stream or a batch: what would follow the verb on a command line. */
  inputs?: Contents[];
}

export interface Setup {
  module: WebAssembly.Module;
  /** Where the files that are loaded on first use lie, by name. */
  urls: Record<string, string>;
  /** The most bytes of memory to take. */
  memory: number;
}

export type ToWorker =
  | ({ type: "setup" } & Setup)
  | { type: "file"; name: string; bytes: Uint8Array | undefined }
  | ({ type: "order" } & Order);

/**
 * What an order gives. The reply or the fault comes last. An error fails the order, but a fault
 * ends the worker too, and may blame a file.
 */
export type Output =
  | { type: "progress"; progress: Progress }
  | { type: "results"; lines: string }
  | { type: "notice"; notice: Notice }
  | { type: "error"; error: Notice }
  | { type: "gate"; gate: Gate }
  | { type: "reply"; json: string; memory: number }
  | { type: "fault"; fault: Notice; file?: string | undefined };

export type FromWorker =
  | Output
  | { type: "state"; state: "idle" | "loading" | "paused" }
  | { type: "exit"; gate: Gate }
  | { type: "loaded"; name: string; bytes: Uint8Array };

/** A worker, as the pool sees it. */
export interface Thread {
  post(message: ToWorker, moved?: ArrayBuffer[]): void;
  /** Whether it keeps the program from ending. */
  hold(holds: boolean): void;
  terminate(): void;
}

/** What differs between Node.js and a browser. The build picks one as "#platform". */
export interface Platform {
  cores: number;
  /** The package's own files, by name. */
  urls(): Record<string, string>;
  /** A folder that the user has named, as a URL. */
  resolve(folder: string | URL): string;
  read(url: string): Promise<Uint8Array>;
  startThread(
    urls: Record<string, string>,
    receive: (message: FromWorker) => void,
    fail: (error: unknown) => void,
  ): Thread;
  warn(message: string, code: string): void;
}
