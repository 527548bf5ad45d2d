import { LEVELS, sizes, type Catalogue } from "../../play/game";
import { kakuroGame } from "./game";

const ROWS = String.raw`#   7\ 13\   18\ #     #   #
\7  .  .     .   #     11\ 16\
\18 .  .     .   11\17 .   .
#   6\ 12\15 .   .     .   .
\18 .  .     .   .     17\ 8\
\14 .  .     \19 .     .   .
#   #  #     \11 .     .   .
`;

export const kakuroCatalogue: Catalogue = {
  kind: "kakuro",
  label: "Kakuro",
  order: 1.5,
  game: kakuroGame,
  sample: `kind: kakuro\ntitle: A first kakuro\n${ROWS}`,
  example: ROWS,
  hint: "A dot is a white cell and # a block. The clue 16\\7 means 16 down and 7 across.",
  form: [
    { name: "level", label: "Level", choices: LEVELS },
    {
      name: "size",
      label: "Size",
      choices: [["", "Usual"], ...sizes(6, 8, 10, 12, 15)],
    },
  ],
  optionsFor: (wishes) => wishes,
};
