import * as base64 from "../../../packages/npm/src/base64";

export const { toBase64 } = base64;

/** Takes base64url too, as links have. */
export function fromBase64(data: string): Uint8Array {
  return base64.fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
}
