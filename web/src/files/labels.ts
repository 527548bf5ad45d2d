/** The `title:` and like lines at the head of a puzzle, as cruxel writes them. */

export const LABELS = [
  "title",
  "author",
  "copyright",
  "note",
  "level",
  "rating",
  "language",
  "ipuz",
] as const;
export type Labels = Partial<Record<(typeof LABELS)[number], string>>;

export function labelsOf(text: string): Labels {
  const labels: Labels = {};
  for (const line of text.split("\n")) {
    const name = LABELS.find((label) => line.startsWith(`${label}:`));
    if (!name) continue;
    const value = line.slice(name.length + 1).trim();
    labels[name] = name in labels ? `${labels[name] ?? ""}\n${value}` : value;
  }
  return labels;
}

export function labelLines(labels: Labels): string[] {
  return LABELS.flatMap((name) => {
    const value = labels[name]?.trim();
    return value ? value.split(/\r\n?|\n/).map((line) => `${name}: ${line}`) : [];
  });
}
