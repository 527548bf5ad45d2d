import { LEVELS, sizes, type Catalogue } from "../../play/game";
import { codewordGame } from "./game";

export const codewordCatalogue: Catalogue = {
  kind: "codeword",
  label: "Codeword",
  order: 5,
  game: codewordGame,
  sample: `kind: codeword
level: easy
rating: 1.9
 4 10  1 17 10 19  9  5 19 12  #
14  # 17  # 19  #  7  #  7  #  3
10 22  7 24  4  # 15  5  4 26 18
18  # 23  # 17  # 10  #  7  # 26
10  7  4  5 10 18  #  7 20 12  7
26  #  #  # 25  # 24  #  #  # 25
14 17  2 14  #  3  7 19  8 26  4
23  # 18  # 21  # 22  # 26  #  5
13 11 26 14 26  #  5 19 16 10 25
10  #  6  # 24  # 24  # 10  # 10
 # 16 10 23  3 26  7 18 25 10 25
key: 7=A 17=U 24=M
`,
  example: "kind: codeword\n1 2 3 4\n2 # # 5\n3 # # 6\n7 3 6 8\nkey: 1=Q 4=Z 5=O 7=T 8=E",
  hint: "The line “kind: codeword”; then rows of spaced numbers, with # for a block; then the key.",
  form: [
    { name: "level", label: "Level", choices: LEVELS },
    {
      name: "size",
      label: "Size",
      choices: sizes(13, 11, 15),
    },
  ],
  optionsFor: ({ level, size }) => ({ level, size }),
};
