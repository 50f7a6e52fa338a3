import { beforeAll, describe, expect, it } from "vitest";
import { createKey, registerAs } from "../support/accounts";
import { useSite } from "../support/site";
import { type Page, Visitor } from "../support/visitor";
import { builtHandlers, type Handler } from "./manifest";

const site = useSite();
const handlers = await builtHandlers();
const browsers: Record<string, Visitor> = {};
let apiKey: string;

beforeAll(async () => {
  const admin = await registerAs(site, "admin");
  browsers.admin = admin.browser;
  browsers.moderator = (await registerAs(site, "moderator")).browser;
  browsers.member = (await registerAs(site, "user")).browser;
  browsers.visitor = new Visitor(site);
  apiKey = await createKey(admin, "write");
});

/** Where each actor is sent. An actor who is not listed gets in. */
const TURNED_AWAY = {
  member: { visitor: "/auth" },
  moderator: { visitor: "/auth", member: "/dashboard" },
  admin: { visitor: "/dashboard", member: "/dashboard", moderator: "/dashboard" },
};

/** Every way in which Remix lets a request reach one handler, those that skip its layouts too. */
function requestsTo(
  { path, routeId, kind }: Handler,
  browser: Visitor,
  headers = {},
): Promise<Page>[] {
  const index = kind === "action" ? "index&" : "";
  const addresses = [
    `${path}?${index}`,
    `${path}.data?${index}_routes=${routeId}`,
    `${path}.data?${index}`,
  ];
  const options = { follow: false, headers };
  return addresses.map((address) =>
    kind === "loader"
      ? browser.get(address, options)
      : browser.post(address, { intent: "?" }, options),
  );
}

function redirectOf({ status, headers, html }: Page): string | undefined {
  if (status === 202) return /"redirect","([^"]+)"/.exec(html)?.[1];
  return headers.get("location") ?? undefined;
}

describe("the built routes", () => {
  it("all declare who may call them", () => {
    expect(handlers.length).toBeGreaterThan(40);
    expect(handlers.filter(({ access }) => !access)).toEqual([]);
  });

  it.each([
    [/^\/admin\b/, "admin"],
    [/^\/dashboard\b(?!\/moderation)/, "member"],
    [/^\/dashboard\/moderation/, "moderator"],
    [/^\/webhooks\//, "webhook"],
    [/^\/api\/v1\/(?!openapi)/, "api-key"],
  ])("under %s all ask for %s", (area, access) => {
    expect(
      handlers.filter((handler) => area.test(handler.path) && handler.access !== access),
    ).toEqual([]);
  });
});

describe.each(handlers.filter(({ access }) => access in TURNED_AWAY))(
  "the $kind of $routeId",
  (handler) => {
    it("lets in exactly the right actors, by any form of request", async () => {
      for (const [actor, browser] of Object.entries(browsers)) {
        const expected = TURNED_AWAY[handler.access][actor];
        for (const page of await Promise.all(requestsTo(handler, browser))) {
          const label = `${actor} on ${page.path}`;
          expect(page.status, label).toBeLessThan(500);
          if (expected) expect(redirectOf(page), label).toBe(expected);
          else expect(redirectOf(page), label).not.toBe(TURNED_AWAY[handler.access].visitor);
        }
      }
    });

    it("takes an API key for no session", async () => {
      const pages = await Promise.all(
        requestsTo(handler, browsers.visitor, { authorization: `Bearer ${apiKey}` }),
      );
      expect(pages.map(redirectOf)).toEqual(pages.map(() => TURNED_AWAY[handler.access].visitor));
    });
  },
);

describe("the API", () => {
  it("takes a session for no key", async () => {
    for (const handler of handlers.filter(({ access }) => access === "api-key")) {
      for (const page of await Promise.all(requestsTo(handler, browsers.admin))) {
        expect(page.status, page.path).toBe(401);
      }
    }
  });
});

describe("every page", () => {
  const paths = new Set(handlers.filter(({ kind }) => kind === "loader").map(({ path }) => path));

  it.each([...paths])("%s makes two database round trips at most", async (path) => {
    expect((await browsers.admin.get(path, { follow: false })).roundTrips).toBeLessThanOrEqual(2);
  });
});

describe("other spellings of an admin address", () => {
  it.each([
    "/ADMIN/users",
    "/admin/users/",
    "/admin//users",
    "/%61dmin/users",
    "/admin/inconnue",
    "/admin/users?_data=routes/admin/users/route",
  ])("%s shows a member nothing", async (path) => {
    const page = await browsers.member.get(path);
    expect(page.status === 404 || page.path === "/dashboard").toBe(true);
    expect(page.text).not.toContain("Administration");
  });
});
