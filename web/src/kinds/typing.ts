/** The symbol that a key stands for, in either case. A number of two digits is typed as such. */
export function symbolTyped(symbols: string[], key: string, held = ""): string | undefined {
  return [held + key, key, key.toUpperCase(), key.toLowerCase()].find((text) =>
    symbols.includes(text),
  );
}
