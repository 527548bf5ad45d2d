import { useId, useRef } from "react";
import { about } from "../api/client";
import { addressOf } from "../state/route";
import { GAMES, LIBRARY, WORKSHOPS, type View } from "./views";
import "./masthead.css";

/** The views stand in a line where there is room. Elsewhere the style sheet makes a menu of them. */
export function Masthead({ current }: { current?: View }) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const linkTo = (view: View) => (
    <a
      key={view.name}
      href={addressOf(view.name)}
      aria-current={view === current ? "page" : undefined}
      onClick={() => menu.current?.togglePopover(false)}
    >
      {view.label}
    </a>
  );
  const group = (label: string, views: View[]) => (
    <div role="group" aria-label={label}>
      {views.map(linkTo)}
    </div>
  );
  return (
    <header className="masthead">
      <span className="brand">
        <img src="cruxel.svg" alt="" width="26" height="26" />
        cruxel
      </span>
      <nav aria-label="Views">
        <button type="button" popoverTarget={id}>
          <span aria-hidden>☰</span> Play or make
        </button>
        <div className="menu" popover="auto" id={id} ref={menu}>
          {group("Play", GAMES)}
          {group("Make", WORKSHOPS)}
          <a href={about.address} target="_blank" rel="noreferrer">
            {about.label}
          </a>
        </div>
        {linkTo(LIBRARY)}
      </nav>
    </header>
  );
}
