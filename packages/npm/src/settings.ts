import { platform } from "#platform";
import { badOption } from "./error.js";
import { LEAST_MEMORY } from "./module.js";
import { type Limits, Pool } from "./pool.js";

export interface Settings {
  /** The folder with the files of cruxel/browser/, if they are not where the package left them. */
  files?: string | URL | undefined;
  /** How many calls may run at once. By default one for each core, but from 4 to 8. */
  workers?: number | undefined;
  /** The most bytes of memory that one call may take: from 16 MiB to 2 GiB, the default. */
  memory?: number | undefined;
}

const MOST_MEMORY = 2 ** 31;

function within(option: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw badOption(option, `'${option}' takes a whole number from ${least} to ${most}`);
}

function urlsIn(folder: string | URL | undefined): Limits["urls"] {
  const own = platform.urls();
  if (folder === undefined) return own;
  const base = platform.resolve(folder).replace(/\/?$/, "/");
  return Object.fromEntries(Object.keys(own).map((name) => [name, base + name]));
}

function limitsOf({ files, workers, memory, ...unknown }: Settings): Limits {
  for (const name of Object.keys(unknown)) throw badOption(name, `there is no setting '${name}'`);
  return {
    urls: urlsIn(files),
    workers: within("workers", workers ?? Math.min(Math.max(platform.cores, 4), 8), 1, 256),
    memory: within("memory", memory ?? MOST_MEMORY, LEAST_MEMORY, MOST_MEMORY),
  };
}

let pool: Pool | undefined;

export function currentPool(): Pool {
  return (pool ??= new Pool(limitsOf({})));
}

/** Replaces all settings for later calls, and ends the present workers once they are done. */
export function configure(settings: Settings = {}): void {
  const next = new Pool(limitsOf(settings));
  pool?.close();
  pool = next;
}
