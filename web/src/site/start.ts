/** Starts the site, or says why it cannot. It is no module, so it also runs where those do not. */

/** A module with one function: (func (result v128) i32.const 0 i8x16.splat). */
const USES_SIMD = [
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 5, 1, 96, 0, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
];

const RECENT = "Use a Chrome, Edge, Firefox or Safari of 2024 or later";

function obstacle(): string | undefined {
  if (location.protocol === "file:")
    return (
      "A browser does not let this page run from a file. Put its folder on any web server. To try " +
      "it here, run “python3 -m http.server” in the folder, and open localhost:8000."
    );
  if (typeof WebAssembly !== "object")
    return `This browser has no WebAssembly, or has it turned off. ${RECENT}, and allow it for this site.`;
  if (!WebAssembly.validate(new Uint8Array(USES_SIMD)))
    return `This browser's WebAssembly lacks the SIMD instructions. ${RECENT}.`;
  if (!("togglePopover" in HTMLElement.prototype)) return `This browser is too old. ${RECENT}.`;
  return undefined;
}

function refuse(reason: string): void {
  const main = document.createElement("main");
  main.className = "stack";
  main.innerHTML = '<h1>cruxel cannot start</h1><p class="message bad" role="alert"></p>';
  main.lastChild?.appendChild(document.createTextNode(reason));
  document.getElementById("loading")?.remove();
  document.body.appendChild(main);
}

function start(): void {
  const script = document.createElement("script");
  script.type = "module";
  script.src = new URL("main.js", (document.currentScript as HTMLScriptElement).src).href;
  script.onerror = () => refuse("A part of the page could not be loaded. Try reloading it.");
  document.head.appendChild(script);
}

const reason = obstacle();
if (reason) refuse(reason);
else start();
