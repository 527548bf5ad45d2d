/** Three-way merging of JSON values. A member that is undefined counts as absent. */

const CONFLICT = Symbol("conflict");

type Members = Record<string, unknown>;

const isObject = (value: unknown): value is Members => typeof value === "object" && value !== null;
const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const namesIn = (one: Members, other: Members) => Object.keys({ ...one, ...other });

export function equal(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other) || isList(one) !== isList(other)) return false;
  return namesIn(one, other).every((name) => equal(one[name], other[name]));
}

function mergeWhole(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (equal(base, theirs) || equal(ours, theirs)) return ours;
  return equal(base, ours) ? theirs : CONFLICT;
}

/** The one stretch of `base` that was replaced, and what replaced it. */
function spliceOf(base: unknown[], changed: unknown[]) {
  const most = Math.min(base.length, changed.length);
  let start = 0;
  let kept = 0;
  while (start < most && equal(base[start], changed[start])) start++;
  while (start + kept < most && equal(base.at(-1 - kept), changed.at(-1 - kept))) kept++;
  return { start, end: base.length - kept, items: changed.slice(start, changed.length - kept) };
}

/** An item is never split: half of one cell and half of another would be neither tab's work. */
function mergeLists(base: unknown[], ours: unknown[], theirs: unknown[]): unknown {
  if (base.length === ours.length && base.length === theirs.length) {
    const items = base.map((item, at) => mergeWhole(item, ours[at], theirs[at]));
    return items.includes(CONFLICT) ? CONFLICT : items;
  }
  const [our, their] = [spliceOf(base, ours), spliceOf(base, theirs)];
  const [first, second] = their.end <= our.start ? [their, our] : [our, their];
  if (first.end > second.start) return CONFLICT;
  return base
    .toSpliced(second.start, second.end - second.start, ...second.items)
    .toSpliced(first.start, first.end - first.start, ...first.items);
}

function mergeValues(base: unknown, ours: unknown, theirs: unknown): unknown {
  const whole = mergeWhole(base, ours, theirs);
  if (whole !== CONFLICT) return whole;
  if (isList(base) && isList(ours) && isList(theirs)) return mergeLists(base, ours, theirs);
  if (!isObject(base) || !isObject(ours) || !isObject(theirs)) return CONFLICT;
  const members = namesIn(ours, theirs)
    .map((name) => [name, mergeValues(base[name], ours[name], theirs[name])] as const)
    .filter(([, value]) => value !== undefined);
  return members.some(([, value]) => value === CONFLICT) ? CONFLICT : Object.fromEntries(members);
}

/** `base` with the changes of both sides, or nothing if both changed the same part. */
export function merge<T>(base: T, ours: T, theirs: T): T | undefined {
  const merged = mergeValues(base, ours, theirs);
  return merged === CONFLICT ? undefined : (merged as T);
}
