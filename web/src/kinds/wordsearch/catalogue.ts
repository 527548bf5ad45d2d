import { LEVELS, sizes, type Catalogue } from "../../play/game";
import { wordsearchGame } from "./game";

const USUAL_WORDS = "otter\nbadger\nheron\nrabbit\nsquirrel\nhedgehog\nweasel\nrobin\nbeaver\nmole";

export const wordsearchCatalogue: Catalogue = {
  kind: "wordsearch",
  label: "Word search",
  order: 7,
  game: wordsearchGame,
  sample: `kind: wordsearch
title: In the kitchen
P T I K M R L S
O L E E E B A P
V F A T F O D O
E O A T O W L O
N R R L E L E N
G K T E A P O T
T E A W H I S K

spoon
bowl
kettle
fork
plate
teapot
whisk
oven
ladle
grater

hidden: 4 3 3
`,
  example: "kind: wordsearch\nCATS\nXDOG\nUMEY\nZOOM\n\ncat, dog, emu",
  hint: "A kind: line; the rows of letters; then an empty line; then the words.",
  form: [
    { name: "words", label: "Words", rows: 6, placeholder: USUAL_WORDS },
    { name: "level", label: "Level", choices: LEVELS },
    {
      name: "size",
      label: "Size",
      choices: [["", "To suit the words"], ...sizes(8, 10, 12, 15, 20)],
    },
    { name: "hidden", label: "Hidden message", hint: "Optional. The letters left over spell it." },
  ],
  optionsFor: ({ words = USUAL_WORDS, level, size, hidden }) => ({
    words: [new Blob([words])],
    level,
    size,
    hidden,
  }),
};
