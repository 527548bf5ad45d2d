/** The symbol that a key stands for, in either case. A number of two digits is typed as such. */
export function symbolTyped(symbols: string[], key: string, held = ""): string | undefined {
  // Keyboards for Japanese and Chinese send wide digits.
  const plain = key.normalize("NFKC");
  return [held + plain, key, plain, plain.toUpperCase(), plain.toLowerCase()].find((text) =>
    symbols.includes(text),
  );
}
