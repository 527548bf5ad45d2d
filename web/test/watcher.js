/**
 * Stands in for the npm package in a browser. It first posts each request to the address that the
 * server has for it, where a test can see it, hold it or answer it. An empty reply passes it on.
 */
import * as real from "./cruxel.js?real";

async function consult(verb, { timeout, ...options }, signal) {
  // The site gives every request a time limit, which the page does not send to a server.
  const request = { method: "POST", headers: { timeout }, body: JSON.stringify(options), signal };
  const text = await (await fetch(`v1/${verb}`, request)).text();
  return text.split("\n").filter(Boolean).map(JSON.parse);
}

export async function call(request, control) {
  const { verb, ...options } = request;
  const [reply] = await consult(verb, options, control.signal);
  return reply ?? real.call(request, control);
}

export async function* stream(verb, input, options) {
  const lines = await consult(verb, { input, ...options, signal: undefined }, options.signal);
  yield* lines.length > 0 ? lines.filter(({ done }) => !done) : real.stream(verb, input, options);
}

export * from "./cruxel.js?real";
