import { useCallback } from "react";
import { describe } from "../api/client";
import { textOfLink } from "../state/link";
import { useQuery } from "../state/useQuery";
import { ProblemMessage } from "../ui/Message";
import { startGame } from "./savedGames";

export function SharedLink({ link }: { link: string }) {
  const open = useCallback(
    async (signal: AbortSignal) => {
      const { kind, puzzle } = await describe(textOfLink(link), signal);
      startGame(kind, puzzle.text);
    },
    [link],
  );
  return (
    <div className="stack">
      <h1>A shared puzzle</h1>
      <ProblemMessage problem={useQuery(open).problem} />
    </div>
  );
}
