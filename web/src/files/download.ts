const MOST_NAME_LETTERS = 60;
const KEEP_MS = 60_000;

export function download(file: Blob, title: string, ending: string): void {
  const words = title.slice(0, MOST_NAME_LETTERS).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${words.join("-").toLowerCase()}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
