import { sha256 } from "~/platform/secrets.server";

/** 96 bits: two keys of one portfolio will not meet. */
export function digest(key: string): string {
  return sha256(key).slice(0, 24);
}
