export { type BatchOptions, type BatchResult, solveMany } from "./batch.js";
export { call } from "./call.js";
export { CruxelError } from "./error.js";
export type { Input, Inputs, Verb } from "./request.js";
export type { Control, Reply } from "./run.js";
export type * from "./schema.js";
export { configure, type Settings } from "./settings.js";
export type { Bytes, Source } from "./source.js";
export * from "./verbs.js";

declare const CRUXEL_VERSION: string;

/** The version of the package, which is that of the engine. */
export const version: string = CRUXEL_VERSION;
