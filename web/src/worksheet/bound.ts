import type { Doc } from "../state/doc";
import type { Worksheet } from "./savedWorksheet";

/** The props that tie a form control to a setting of the worksheet. */
export function bound<Name extends keyof Worksheet>(saved: Doc<Worksheet>, name: Name) {
  return {
    value: saved.get()[name],
    onChange: (value: Worksheet[Name]) => saved.change({ [name]: value }, name),
  };
}
