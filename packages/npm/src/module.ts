// The loader of the WebAssembly module. apps/wasm/host.h is the other side of it.
import { noMemory, notLoaded } from "./error.js";
import type { Contents, Setup } from "./messages.js";
import { recode } from "./recode.js";
import type { Notice, Progress } from "./schema.js";

export type Pointer = number;

interface Exports {
  __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(memory: Pointer): void;
  call(files: Pointer, json: Pointer): Pointer;
  run(
    files: Pointer,
    json: Pointer,
    size: number,
    verb: Pointer,
    inputs: Pointer,
    inputCount: number,
    isBatch: boolean,
  ): void;
  takes_files(name: Pointer): boolean;
  cruxel_free(result: Pointer): void;
  cruxel_options_new(): Pointer;
  cruxel_options_free(options: Pointer): void;
  cruxel_options_attach(options: Pointer, name: Pointer, file: Pointer, error: 0): number;
  cruxel_file_new(name: Pointer, data: Pointer, size: number): Pointer;
  cruxel_file_builtin_words(): Pointer;
  cruxel_file_free(file: Pointer): void;
}

export interface Host {
  results(lines: string): void;
  notice(notice: Notice, isFatal: boolean): void;
  /** Returns whether to go on. */
  progress(progress: Progress): boolean;
  /** The bytes of one of the package's files. */
  load(name: string): Uint8Array;
}

const PAGE_SIZE = 1 << 16;
/** What apps/wasm/CMakeLists.txt links it to start with. */
export const LEAST_MEMORY = 16 << 20;
const ENOSYS = 52;
const DEFERRED = "deferred.wasm";
const DAMAGED = "it is damaged, or is not from this version of cruxel";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function newMemory(most: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({
      initial: LEAST_MEMORY / PAGE_SIZE,
      maximum: Math.floor(most / PAGE_SIZE),
    });
  } catch {
    throw noMemory();
  }
}

/** An instance of the module. Once any of its methods has thrown, it is of no further use. */
export class Instance {
  readonly exports: Exports;
  readonly #memory: WebAssembly.Memory;

  constructor({ module, urls, memory }: Setup, host: Host) {
    this.#memory = newMemory(memory);
    const { exports } = new WebAssembly.Instance(module, {
      env: { memory: this.#memory },
      ...this.#placeholders(module, host, urls),
      host: this.#hostImports(host, urls),
      wasi_snapshot_preview1: this.#systemImports(),
    });
    this.exports = exports as unknown as Exports;
    this.exports._initialize();
  }

  get memorySize(): number {
    return this.#memory.buffer.byteLength;
  }

  /** A view that lasts until the memory next grows. */
  bytes(start: Pointer, size?: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, start, size);
  }

  /** The bytes before the next NUL. */
  terminated(start: Pointer): Uint8Array {
    return this.bytes(start, this.bytes(start).indexOf(0));
  }

  text(start: Pointer): string {
    return decoder.decode(this.terminated(start));
  }

  /** A copy with a NUL after it, to be freed. */
  copy(contents: Contents): { start: Pointer; size: number } {
    const bytes = typeof contents === "string" ? encoder.encode(contents) : contents;
    const start = allocated(this.exports.malloc(bytes.length + 1));
    this.bytes(start).set(bytes);
    this.bytes(start)[bytes.length] = 0;
    return { start, size: bytes.length };
  }

  /** Lends a copy to `borrow`. */
  lend<T>(contents: Contents, borrow: (start: Pointer, size: number) => T): T {
    const { start, size } = this.copy(contents);
    const result = borrow(start, size);
    this.exports.free(start);
    return result;
  }

  #view(): DataView {
    return new DataView(this.#memory.buffer);
  }

  /**
   * Each function of the deferred half has an import that stands in for it, and is named by its
   * place in the table. That half replaces them all there: see apps/wasm/split.py.
   */
  #placeholders(module: WebAssembly.Module, host: Host, urls: Setup["urls"]): WebAssembly.Imports {
    const imports = WebAssembly.Module.imports(module).filter(({ name }) => /^\d+$/.test(name));
    const build = imports[0]?.module ?? "";
    const link = (bytes: Uint8Array): void => {
      try {
        new WebAssembly.Instance(new WebAssembly.Module(bytes), {
          [build]: this.exports as unknown as WebAssembly.ModuleImports,
        });
      } catch {
        throw notLoaded(urls[DEFERRED] ?? "", DAMAGED);
      }
    };
    const standIn =
      (place: number) =>
      (...values: unknown[]): unknown => {
        link(host.load(DEFERRED));
        return (
          this.exports.__indirect_function_table.get(place) as (...values: unknown[]) => unknown
        )(...values);
      };
    return {
      [build]: Object.fromEntries(imports.map(({ name }) => [name, standIn(Number(name))])),
    };
  }

  #hostImports(host: Host, urls: Setup["urls"]): WebAssembly.ModuleImports {
    const fileName = (name: Pointer): string => `${this.text(name)}.bin`;
    return {
      results: (lines: Pointer, size: number) => {
        host.results(decoder.decode(this.bytes(lines, size)));
      },
      progress: (puzzles: number, solutions: number, share: number, seconds: number) =>
        host.progress({ puzzles, solutions, seconds, share: share < 0 ? null : share }),
      notice: (isFatal: number, ...[text, code, option, line, column]: number[]) => {
        const notice = {
          message: this.text(text ?? 0),
          code: this.text(code ?? 0),
          ...(option && { option: this.text(option) }),
          ...(line && { line, column }),
        } as Notice;
        host.notice(notice, isFatal !== 0);
      },
      recode: (
        from: Pointer,
        to: Pointer,
        start: Pointer,
        size: number,
        out: Pointer,
        room: number,
      ) => {
        const bytes = recode(this.text(from), this.text(to), this.bytes(start, size));
        if (!bytes || bytes.length > room) return -1;
        this.bytes(out).set(bytes);
        return bytes.length;
      },
      load: (name: Pointer, sizeAt: Pointer) => {
        const { start, size } = this.copy(host.load(fileName(name)));
        this.#view().setUint32(sizeAt, size, true);
        return start;
      },
      damaged: (name: Pointer) => {
        throw notLoaded(urls[fileName(name)] ?? "", DAMAGED);
      },
      exhausted: () => {
        throw noMemory();
      },
    };
  }

  /** A clock, an empty environment, and no files. */
  #systemImports(): WebAssembly.ModuleImports {
    // The engine picks a seed by the clock, which a browser coarsens and starts at 0.
    const origin = Math.random() * 1e9;
    const unsupported = (): number => ENOSYS;
    return {
      clock_time_get: (_clock: number, _precision: bigint, timeAt: Pointer) => {
        const nanoseconds = Math.floor((origin + performance.now()) * 1e6);
        this.#view().setBigUint64(timeAt, BigInt(nanoseconds), true);
        return 0;
      },
      environ_sizes_get: (countAt: Pointer, sizeAt: Pointer) => {
        this.#view().setUint32(countAt, 0);
        this.#view().setUint32(sizeAt, 0);
        return 0;
      },
      environ_get: () => 0,
      fd_close: unsupported,
      fd_read: unsupported,
      fd_seek: unsupported,
      fd_write: unsupported,
    };
  }
}

export function allocated(pointer: Pointer): Pointer {
  if (pointer === 0) throw noMemory();
  return pointer;
}
