import type { Suggestion } from "../api/types";

export function WordChips(props: { words: Suggestion[]; onPick: (word: string) => void }) {
  return props.words.map(({ word = "", spelling = word, score }) => (
    <button key={word} type="button" onClick={() => props.onPick(word)}>
      {spelling} <small>{score}</small>
    </button>
  ));
}
