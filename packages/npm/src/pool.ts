// The workers, and the tasks that wait for one.
import { platform } from "#platform";
import { faultOf, messageOf, notLoaded } from "./error.js";
import { type Gate, openGate } from "./gate.js";
import type { FromWorker, Order, Output, Setup, Thread } from "./messages.js";
import type { Notice } from "./schema.js";

export interface Limits {
  urls: Record<string, string>;
  workers: number;
  memory: number;
}

export interface Task {
  order: Order;
  /** Whether anyone waits for its output. If not, the program may end. */
  isAwaited: boolean;
  receive(output: Output): void;
}

interface Worker {
  thread: Thread;
  state: "starting" | "idle" | "working" | "loading" | "paused";
  /** None while it works means that its task was cancelled. */
  task?: Task | undefined;
  /** Opening it asks the call to stop. */
  exit?: Gate | undefined;
  deadline?: ReturnType<typeof setTimeout> | undefined;
}

/** Most calls end sooner than a worker starts, so one is started only after this wait. */
const PATIENCE_MS = 20;
/** A cancelled call has this long to stop, and then its worker is ended. */
const GRACE_MS = 400;
/** A module's memory never shrinks, so a worker that has taken more than this is replaced. */
const MOST_IDLE_MEMORY = 1 << 28;

async function compile(url: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await platform.read(url));
  } catch (error) {
    throw notLoaded(url, messageOf(error));
  }
}

function buffersOf({ request, inputs }: Order): ArrayBuffer[] {
  const buffers = [...Object.values(request), inputs]
    .flat()
    .filter((value) => value instanceof Uint8Array)
    .map(({ buffer }) => buffer);
  return [...new Set(buffers)].filter((buffer) => buffer instanceof ArrayBuffer);
}

export class Pool {
  readonly #workers = new Set<Worker>();
  readonly #queue = new Set<Task>();
  /** What any worker has loaded, so that no other loads it again. */
  readonly #files = new Map<string, Uint8Array | undefined>();
  #module: WebAssembly.Module | undefined;
  #isGrowing = false;
  #isClosed = false;

  constructor(private readonly limits: Limits) {}

  add(task: Task): void {
    this.#queue.add(task);
    this.update();
  }

  cancel(task: Task): void {
    this.#queue.delete(task);
    for (const worker of this.#workers) {
      if (worker.task !== task) continue;
      this.#release(worker);
      this.#setDeadline(worker);
    }
    this.update();
  }

  /** Ends each worker once the tasks in hand are done. */
  close(): void {
    this.#isClosed = true;
    this.update();
  }

  /** Hands out tasks, and starts and ends workers, after any change. */
  update(): void {
    for (const worker of this.#workers) {
      const [task] = this.#queue;
      const isSpare = this.#isClosed || this.#unpaused() > this.limits.workers;
      if (worker.state === "idle" && task) this.#assign(worker, task);
      else if (worker.state === "idle" && isSpare) this.#end(worker);
      worker.thread.hold(this.#queue.size > 0 || (worker.task?.isAwaited ?? false));
    }
    if (this.#isGrowing || !this.#needsWorker()) return;
    this.#isGrowing = true;
    // The first needs no timer, which an application's tests may have replaced with a fake.
    const grow = (): void => void this.#grow();
    if (this.#unpaused() > 0) setTimeout(grow, PATIENCE_MS);
    else void Promise.resolve().then(grow);
  }

  /** A paused stream may be waiting for another call, so it takes no place. */
  #unpaused(): number {
    return [...this.#workers].filter(({ state }) => state !== "paused").length;
  }

  #needsWorker(): boolean {
    const isStarting = [...this.#workers].some(({ state }) => state === "starting");
    return this.#queue.size > 0 && !isStarting && this.#unpaused() < this.limits.workers;
  }

  async #grow(): Promise<void> {
    const { urls, memory } = this.limits;
    try {
      this.#module ??= await compile(urls["cruxel.wasm"] ?? "");
      if (this.#needsWorker()) this.#start({ module: this.#module, urls, memory });
    } catch (error) {
      this.#failToStart(faultOf(error));
    }
    this.#isGrowing = false;
    this.update();
  }

  #start(setup: Setup): void {
    const worker: Worker = {
      state: "starting",
      thread: platform.startThread(
        setup.urls,
        (message) => this.#receive(worker, message),
        (error) => this.#receive(worker, { type: "fault", fault: faultOf(error) }),
      ),
    };
    worker.thread.post({ type: "setup", ...setup });
    for (const [name, bytes] of this.#files) worker.thread.post({ type: "file", name, bytes });
    this.#workers.add(worker);
  }

  #failToStart(fault: Notice): void {
    const tasks = [...this.#queue];
    this.#queue.clear();
    for (const task of tasks) task.receive({ type: "fault", fault });
  }

  #assign(worker: Worker, task: Task): void {
    this.#queue.delete(task);
    worker.thread.post({ type: "order", ...task.order }, buffersOf(task.order));
    worker.task = task;
    worker.state = "working";
  }

  #release(worker: Worker): void {
    if (worker.exit) openGate(worker.exit);
    worker.task = worker.exit = undefined;
  }

  #setDeadline(worker: Worker): void {
    clearTimeout(worker.deadline);
    // A download is left to finish, or someone who keeps typing would never get its file.
    if (worker.task || worker.state === "idle" || worker.state === "loading") return;
    worker.deadline = setTimeout(() => {
      this.#end(worker);
      this.update();
    }, GRACE_MS);
  }

  #end(worker: Worker): void {
    clearTimeout(worker.deadline);
    this.#workers.delete(worker);
    worker.thread.terminate();
  }

  #receive(worker: Worker, message: FromWorker): void {
    if (!this.#workers.has(worker)) return;
    const { task } = worker;
    this.#follow(worker, message);
    if (message.type !== "state" && message.type !== "loaded" && message.type !== "exit")
      task?.receive(message);
    this.update();
  }

  /** Keeps track of what the worker is doing. */
  #follow(worker: Worker, message: FromWorker): void {
    switch (message.type) {
      case "state":
        worker.state = message.state;
        this.#setDeadline(worker);
        break;
      case "exit":
        worker.exit = message.gate;
        if (!worker.task) this.#release(worker);
        break;
      case "gate":
        worker.state = "working";
        break;
      case "loaded":
        worker.state = "working";
        this.#share(message.name, message.bytes);
        this.#setDeadline(worker);
        break;
      case "reply":
        clearTimeout(worker.deadline);
        worker.state = "idle";
        this.#release(worker);
        if (message.memory > MOST_IDLE_MEMORY) this.#end(worker);
        break;
      case "fault":
        this.#end(worker);
        if (message.file) this.#share(message.file, undefined);
        if (worker.state === "starting") this.#failToStart(message.fault);
        break;
      default:
    }
  }

  /** Gives every worker a file, or has them forget a damaged one. */
  #share(name: string, bytes: Uint8Array | undefined): void {
    this.#files.set(name, bytes);
    for (const { thread } of this.#workers) thread.post({ type: "file", name, bytes });
  }
}
