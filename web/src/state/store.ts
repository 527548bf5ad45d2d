import { useSyncExternalStore } from "react";

/** A value that lives outside any component. */
export class Store<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly get = (): T => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

export class ListStore<T> extends Store<T[]> {
  constructor() {
    super([]);
  }

  add(item: T): void {
    this.set([...this.get(), item]);
  }

  remove(item: T): void {
    const at = this.get().indexOf(item);
    if (at >= 0) this.set(this.get().toSpliced(at, 1));
  }
}
