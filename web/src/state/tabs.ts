/** Which of the browser's tabs have the page open. */
import { newId } from "./id";
import { Store } from "./store";

export const THIS_TAB = newId();
export const otherTabs = new Store<string[]>([]);

type Greeting = "hello" | "here" | "bye";

const channel = new BroadcastChannel("cruxel-tabs");
const say = (greeting: Greeting) => channel.postMessage([greeting, THIS_TAB]);

channel.onmessage = ({ data: [greeting, tab] }: MessageEvent<[Greeting, string]>) => {
  const others = otherTabs.get().filter((each) => each !== tab);
  otherTabs.set(greeting === "bye" ? others : [...others, tab]);
  if (greeting === "hello") say("here");
};
addEventListener("pageshow", () => say("hello"));
addEventListener("pagehide", () => say("bye"));
