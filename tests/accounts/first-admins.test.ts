import { describe, expect, it } from "vitest";
import {
  confirmationLink,
  newEmail,
  registerThroughPages,
  rows,
  signUp,
} from "../support/accounts";
import { type Site, useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const TOAST = "🎉 Compte administrateur initialisé !";

async function rolesOf(site: Site, { id }: { id: string }) {
  return (await rows(site, "select role from user_roles where user_id = ?", id)).map(
    ({ role }) => role,
  );
}

describe("a new site", () => {
  const site = useSite();

  it("makes exactly two admins of ten people who confirm at once, and never more", async () => {
    const waiting = await Promise.all(
      Array.from({ length: 10 }, async () => {
        const [browser, email] = [new Visitor(site), newEmail()];
        await signUp(browser, email);
        return { browser, form: await browser.get(await confirmationLink(site, email)) };
      }),
    );
    const landings = await Promise.all(
      waiting.map(({ browser, form }) => browser.submit(form, "confirm-email")),
    );

    expect(landings.filter(({ text }) => text.includes(TOAST))).toHaveLength(2);
    expect(await rows(site, "select role, count(*) as n from user_roles group by role")).toEqual([
      { role: "admin", n: 2 },
      { role: "user", n: 8 },
    ]);

    await rows(site, "delete from user_roles");
    await rows(site, "delete from profiles");
    expect(await rolesOf(site, await registerThroughPages(site))).toEqual(["user"]);
  });
});

describe("a site with ADMIN_EMAILS", () => {
  const site = useSite({ env: { ADMIN_EMAILS: " Direction@Example.fr " } });

  it("makes admins of those addresses alone, whenever they arrive", async () => {
    for (let turn = 0; turn < 2; turn += 1) {
      expect(await rolesOf(site, await registerThroughPages(site))).toEqual(["user"]);
    }
    expect(
      await rolesOf(site, await registerThroughPages(site, { email: "direction@example.fr" })),
    ).toEqual(["admin"]);

    await site.restart({ ADMIN_EMAILS: "" });
    expect(await rolesOf(site, await registerThroughPages(site))).toEqual(["user"]);
  });
});
