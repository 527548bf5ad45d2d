/** A puzzle as a picture, which the server draws with cairo and the site on a canvas. */
import assert from "node:assert/strict";
import { scenario } from "./harness.js";

/** Runs in the browser. Gives a picture's size, and how much of it is black and how much white. */
async function survey(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const pixels = new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer);
  const share = (color) => pixels.filter((pixel) => pixel === color).length / pixels.length;
  return { size: [width, height], black: share(0xff000000), white: share(0xffffffff) };
}

scenario("a puzzle is downloaded as a PNG of its page", async (user) => {
  await user.visit("crossword");
  await user.open("#CAT\nAREA\nGOAL\nEWE#");
  await user.click("Download");
  await user.field("Format").selectOption("png");
  const { contents } = await user.download("Download");
  const { size, black, white } = await user.page.evaluate(survey, [...contents]);
  assert.deepEqual(size, [1240, 1754]);
  assert(black > 0.01 && white > 0.9, `${black} black and ${white} white`);
});
