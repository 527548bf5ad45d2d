// The encodings other than UTF-8, which the module leaves to JavaScript.

function decode(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  // In one step, some versions of Node.js decode Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** For an encoding with one byte a character. */
function encode(encoding: string, text: string): Uint8Array | undefined {
  const alphabet = decode(
    encoding,
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  const bytes = Array.from(text, (character) => alphabet.indexOf(character));
  return bytes.includes(-1) ? undefined : Uint8Array.from(bytes);
}

/** The bytes in another encoding, or undefined if they cannot all be converted. */
export function recode(from: string, to: string, bytes: Uint8Array): Uint8Array | undefined {
  if (from.startsWith("UTF-16"))
    return new TextEncoder().encode(new TextDecoder(from).decode(bytes));
  try {
    const text = decode(from, bytes);
    // A byte that Windows leaves unassigned is decoded as a control character.
    if (/[\x80-\x9f]/.test(text)) return undefined;
    return to === "UTF-8" ? new TextEncoder().encode(text) : encode(to, text);
  } catch {
    return undefined;
  }
}
