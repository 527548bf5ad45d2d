/** Joins the parts that apply. */
export function join(separator: string, ...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

export function classes(...names: (string | false | undefined)[]): string {
  return join(" ", ...names);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message as a sentence. A cell's name stays in lower case. */
export function sentence(text: string): string {
  const startsWithCell = /^r\d+c\d+/.test(text);
  const begun = startsWithCell ? text : capitalised(text);
  return /[.!?]$/.test(text) ? begun : `${begun}.`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

const folded = (text: string) => text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();

/** Whether a text holds every word of a search, in any case and with or without accents. */
export function matches(text: string, search: string): boolean {
  return folded(search)
    .split(" ")
    .every((word) => folded(text).includes(word));
}
