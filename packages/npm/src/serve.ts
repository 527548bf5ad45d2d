// What a worker does: it takes one order at a time.
import { Engine } from "./engine.js";
import { faultOf, messageOf, notLoaded } from "./error.js";
import { closedGate, type Gate, isOpen, waitAt } from "./gate.js";
import type { FromWorker, Order, Setup, ToWorker } from "./messages.js";
import { Instance } from "./module.js";

/** A stream runs ahead of its reader by at most twice this many characters. */
const BETWEEN_GATES = 1 << 21;

class Server {
  readonly files = new Map<string, Uint8Array | undefined>();
  /** The last that the module asked for. */
  file: string | undefined;
  readonly #engine: Engine;
  #gate: Gate | undefined;
  #sentSinceGate = 0;
  /** The gate that cancels the order in hand, or null where gates cannot be seen. */
  #exit: Gate | null | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly post: (message: FromWorker) => void,
    private readonly read: (url: string) => Uint8Array,
  ) {
    const instance = new Instance(setup, {
      results: (lines) => this.#send(lines),
      notice: (notice, isFatal) =>
        post(isFatal ? { type: "error", error: notice } : { type: "notice", notice }),
      progress: (progress) => {
        post({ type: "progress", progress });
        return !this.#isCancelled();
      },
      load: (name) => this.#load(name),
    });
    this.#engine = new Engine(instance);
  }

  answer(order: Order): void {
    this.#gate = undefined;
    this.#exit &&= undefined;
    this.#sentSinceGate = 0;
    const json = this.#engine.answer(order);
    this.post({ type: "reply", json, memory: this.#engine.memorySize });
  }

  /** It is first asked once a call has proved long, so short ones pay nothing. */
  #isCancelled(): boolean {
    if (this.#exit !== undefined) return this.#exit !== null && isOpen(this.#exit);
    const gate = closedGate();
    this.#exit = isOpen(gate) ? null : gate;
    this.post({ type: "exit", gate });
    return false;
  }

  #send(lines: string): void {
    this.post({ type: "results", lines });
    this.#sentSinceGate += lines.length;
    if (this.#sentSinceGate < BETWEEN_GATES) return;
    if (this.#gate) waitAt(this.#gate, () => this.post({ type: "state", state: "paused" }));
    this.#gate = closedGate();
    this.#sentSinceGate = 0;
    this.post({ type: "gate", gate: this.#gate });
  }

  #load(name: string): Uint8Array {
    this.file = name;
    const known = this.files.get(name);
    if (known) return known;
    const url = this.setup.urls[name] ?? name;
    this.post({ type: "state", state: "loading" });
    try {
      const bytes = this.read(url);
      this.post({ type: "loaded", name, bytes });
      return bytes;
    } catch (error) {
      throw notLoaded(url, messageOf(error));
    }
  }
}

/** Gives the function that takes the pool's messages. `read` loads a file synchronously. */
export function serve(
  post: (message: FromWorker) => void,
  read: (url: string) => Uint8Array,
): (message: ToWorker) => void {
  let server: Server | undefined;
  return (message) => {
    try {
      if (message.type === "setup") {
        server = new Server(message, post, read);
        post({ type: "state", state: "idle" });
      } else if (message.type === "file") {
        server?.files.set(message.name, message.bytes);
      } else {
        server?.answer(message);
      }
    } catch (error) {
      const fault = faultOf(error);
      post({ type: "fault", fault, file: fault.code === "io-error" ? server?.file : undefined });
    }
  };
}
