import type { ToWorker } from "../messages.js";
import { serve } from "../serve.js";

function download(url: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    throw new Error("the server cannot be reached");
  }
  if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
  return new Uint8Array(request.response as ArrayBuffer);
}

const receive = serve((message) => postMessage(message), download);
onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
