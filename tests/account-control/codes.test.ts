import { describe, expect, it } from "vitest";
import { underBrand } from "~/domain/brand";
import { describeDevice } from "~/platform/device.server";
import { stepOfCode, totpUri } from "~/platform/one-time-codes.server";

/** "12345678901234567890", the key of RFC 6238, appendix B. */
const SECRET = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

describe("a one-time code", () => {
  it.each([
    [59, "287082"],
    [1111111109, "081804"],
    [1234567890, "005924"],
    [20000000000, "353130"],
  ])("matches the RFC at %i s", async (seconds, code) => {
    expect(await stepOfCode(SECRET, code, seconds * 1000)).toBe(Math.floor(seconds / 30));
  });

  it("is accepted one step early or late, and no more", async () => {
    const found = [-60, -30, 30, 60].map((drift) =>
      stepOfCode(SECRET, "005924", (1234567890 + drift) * 1000),
    );
    expect(await Promise.all(found)).toEqual([null, 41152263, 41152263, null]);
  });

  it("reaches the app under the site's name", () => {
    expect(totpUri("Mon Site", "a+b@example.fr", SECRET)).toBe(
      `otpauth://totp/Mon%20Site:a%2Bb%40example.fr?secret=${SECRET}&issuer=Mon%20Site`,
    );
  });
});

it("names a device by its browser and system", () => {
  const firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
  expect([firefox, "", "?"].map(describeDevice)).toEqual(["Firefox sur Linux", null, null]);
});

it("renames the site in texts, and leaves links alone", () => {
  const texts = { body: ["Vigie veille."], url: "https://vigie.example/?token=a-Vigie-b" };
  expect(underBrand({ name: "Phare", description: "" }, texts)).toEqual({
    ...texts,
    body: ["Phare veille."],
  });
});
