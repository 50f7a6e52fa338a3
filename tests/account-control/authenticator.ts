import { createHmac } from "node:crypto";
import { base32 } from "oslo/encoding";
import { type Account, PASSWORD, rows } from "../support/accounts";
import type { Site } from "../support/site";

/** RFC 6238 on Node's own HMAC, as a phone computes it. */
export function codeAt(secret: string, timeMs: number): string {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(timeMs / 30_000)));
  const digest = createHmac("sha1", base32.decode(secret)).update(counter).digest();
  const number = digest.readUInt32BE(digest[19] & 0xf) & 0x7fffffff;
  return String(number % 1e6).padStart(6, "0");
}

export async function enableTwoFactors(site: Site, { id, browser }: Account) {
  const page = await browser.submit(
    await browser.get("/dashboard/profile/two-factor"),
    "start-two-factor",
  );
  const secret = page.dom.querySelector("[name=secret]")?.getAttribute("value") ?? "";
  const fields = { code: codeAt(secret, Date.now()), current_password: PASSWORD };
  const done = await browser.submit(page, "enable-two-factor", fields);

  /** The current code, as if none had been used yet. */
  async function freshCode(): Promise<string> {
    await rows(site, "update two_factors set last_step = 0 where user_id = ?", id);
    return codeAt(secret, Date.now());
  }
  const recoveryCodes = done.dom.querySelectorAll("main li").map(({ text }) => text);
  return { secret, recoveryCodes, freshCode };
}
