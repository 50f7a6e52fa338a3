import { describe, expect, it } from "vitest";
import { linkIn, newEmail, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

async function subscribe(email: string) {
  const browser = new Visitor(site);
  return browser.submit(await browser.get("/contact"), "newsletter", { email });
}

const stored = (email: string) =>
  rows(site, "select source from newsletter_subscribers where email = ?", email);

describe("the newsletter", () => {
  it("stores the address with its page, and comes back there", async () => {
    const page = await subscribe(" Lectrice@Example.FR ");
    expect(page.path).toBe("/contact");
    expect(page.text).toContain("Inscription confirmée Bienvenue dans la newsletter Vigie.");
    expect(await stored("lectrice@example.fr")).toEqual([{ source: "/contact" }]);

    const again = await subscribe("lectrice@example.fr");
    expect(again.text).toContain("Déjà inscrit Cet email est déjà abonné à la newsletter.");
  });

  it.each(["", "lectrice", "a@b", "a b@example.fr"])(
    "refuses %j and keeps it in the field",
    async (email) => {
      const page = await subscribe(email);
      expect(page.text).toContain("Email invalide Merci d'entrer un email valide.");
      expect(page.dom.querySelector("[name=email]")?.getAttribute("value")).toBe(email);
      expect(page.dom.querySelector("[name=source]")?.getAttribute("value")).toBe("/contact");
      expect(await stored(email)).toEqual([]);
    },
  );

  it("unsubscribes in one click from a mail client, which sends no Origin", async () => {
    const email = newEmail();
    await subscribe(email);
    const { headers } = await site.waitForMail(email, /Bienvenue/);
    expect(headers["List-Unsubscribe-Post"]).toBe("List-Unsubscribe=One-Click");

    const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
    const click = () => fetch(headers["List-Unsubscribe"].slice(1, -1), { method: "POST", body });
    expect([(await click()).status, (await click()).status]).toEqual([200, 200]);
    expect(await stored(email)).toEqual([]);
    expect((await subscribe(email)).text).toContain("Inscription confirmée");
  });

  it("unsubscribes from the link's page, which a scanner can open and nobody can forge", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    await subscribe(email);
    const link = linkIn(await site.waitForMail(email));
    const page = await browser.get(link);
    expect((await browser.post(link.slice(0, -4))).text).toContain(
      "lien de désinscription est incomplet",
    );
    expect(await stored(email)).toHaveLength(1);

    expect((await browser.submit(page, "unsubscribe")).text).toContain("retirée de la newsletter");
    expect(await stored(email)).toEqual([]);
  });
});
