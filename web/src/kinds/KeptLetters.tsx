import { TextField } from "../ui/fields";

/** The field for the option `keep_letters`. */
export function KeptLetters(props: { value: string; onChange: (value: string) => void }) {
  return (
    <TextField
      label="Accented letters to keep"
      hint="Such as ÑÅÄÖ. Others lose their accents in a grid."
      {...props}
    />
  );
}
