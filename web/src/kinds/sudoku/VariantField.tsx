import { listVariants } from "../../api/client";
import { useQuery } from "../../state/useQuery";
import { ChoiceField, type Valued } from "../../ui/fields";
import { capitalised } from "../../ui/words";

/** A choice of the variants that the engine knows. A classic sudoku is "". */
export function VariantField(field: Valued<string>) {
  const { data, problem } = useQuery(listVariants);
  const names = data ?? (field.value ? [field.value] : []);
  return (
    <ChoiceField
      {...field}
      choices={[["", "Classic"], ...names.map((name) => [name, capitalised(name)] as const)]}
      problem={field.problem ?? problem}
    />
  );
}
