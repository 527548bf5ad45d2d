import type { Doc } from "../state/doc";

/** The props that tie a form control to a setting of a document. */
export function bound<T extends object, Name extends keyof T & string>(saved: Doc<T>, name: Name) {
  return {
    value: saved.get()[name],
    onChange: (value: T[Name]) => saved.change({ [name]: value } as unknown as Partial<T>, name),
  };
}
