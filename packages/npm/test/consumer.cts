// The same types reach a user of require.
import { count } from "cruxel";

export const total: Promise<string | undefined> = count("A + B = C").then(({ count }) => count);
