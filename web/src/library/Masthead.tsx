import { useEffect, useRef } from "react";
import { addressOf } from "../state/route";
import { LIBRARY, WORKPLACES, type View } from "./views";

export function Masthead({ current }: { current?: View }) {
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const link = strip.current?.querySelector<HTMLElement>("[aria-current]");
    if (link && strip.current)
      strip.current.scrollLeft =
        link.offsetLeft - (strip.current.clientWidth - link.offsetWidth) / 2;
  }, [current]);

  const linkTo = (view: View) => (
    <a
      key={view.name}
      href={addressOf(view.name)}
      aria-current={view === current ? "page" : undefined}
    >
      {view.label}
    </a>
  );
  return (
    <header className="masthead">
      <span className="brand">
        <img src="cruxel.svg" alt="" width="26" height="26" />
        cruxel
      </span>
      <nav aria-label="Views">
        <div className="strip" ref={strip}>
          {WORKPLACES.map(linkTo)}
        </div>
        {linkTo(LIBRARY)}
        <a href="docs">API</a>
      </nav>
    </header>
  );
}
