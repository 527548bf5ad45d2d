import { LEVELS, type Catalogue } from "../../play/game";
import { alphameticGame } from "./game";

export const alphameticCatalogue: Catalogue = {
  kind: "alphametic",
  label: "Alphametic",
  order: 2,
  game: alphameticGame,
  sample: "kind: alphametic\ntitle: Dudeney, 1924\nSEND + MORE = MONEY\n",
  example: "CROSS + ROADS = DANGER",
  hint: "Any arithmetic will do, on one line or set out as on paper. A ? is a hidden digit.",
  form: [
    {
      name: "form",
      label: "Form",
      choices: [
        ["sum", "A sum"],
        ["product", "A product"],
        ["true", "A sum that is also true in words"],
      ],
    },
    // Easy products are too rare to wait for.
    {
      name: "level",
      label: "Level",
      choices: [...LEVELS, ["", "Any"]],
      appliesTo: ({ form }) => form !== "product",
    },
    {
      name: "words",
      label: "Words of your own",
      rows: 4,
      hint: "Optional. The puzzle has at least one of them.",
      appliesTo: ({ form }) => form !== "true",
    },
  ],
  optionsFor: ({ level, form, words }) => ({
    level,
    products: form === "product",
    doubly_true: form === "true",
    words: words ? [new Blob([words]), "builtin"] : undefined,
  }),
};
