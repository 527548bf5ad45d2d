import { savedWorksheet, type Worksheet } from "./savedWorksheet";

/** The props that tie a form control to a setting of the worksheet. */
export function bound<Name extends keyof Worksheet>(sheet: Worksheet, name: Name) {
  return {
    value: sheet[name],
    onChange: (value: Worksheet[Name]) => savedWorksheet.change({ [name]: value }, name),
  };
}
