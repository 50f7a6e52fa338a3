import { beforeEach, describe, expect, it } from "vitest";
import { register, rows } from "../support/accounts";
import type { Fields } from "../support/form";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();
const COMPLETE = {
  name: "Une lectrice",
  email: "lectrice@example.fr",
  message: "Bonjour,\r\nune question.",
};

beforeEach(async () => {
  await rows(site, "delete from contact_messages");
});

async function send(fields: Fields) {
  const browser = new Visitor(site);
  return browser.submit(await browser.get("/contact"), "contact", { ...COMPLETE, ...fields });
}

const stored = () => rows(site, "select name, email, subject, message from contact_messages");

describe("the contact form", () => {
  it("stores a message without a subject, and clears the fields", async () => {
    const page = await send({});
    expect(page.text).toContain("Message envoyé Nous revenons vers vous très vite.");
    expect(page.dom.querySelector("textarea")?.text).toBe("");
    expect(await stored()).toEqual([
      { ...COMPLETE, subject: null, message: "Bonjour,\nune question." },
    ]);
  });

  it.each([{ name: "" }, { email: "" }, { message: " \n " }])(
    "refuses %j and keeps the rest",
    async (blank) => {
      const page = await send({ subject: "Tarifs", ...blank });
      expect(page.text).toContain("Champs requis Nom, email et message sont obligatoires.");
      expect(page.dom.querySelector("[name=subject]")?.getAttribute("value")).toBe("Tarifs");
      expect(await stored()).toEqual([]);
    },
  );

  it("refuses a message that is too long without losing a word of it", async () => {
    const message = "é".repeat(5001);
    const page = await send({ message });
    expect(page.text).toContain("Ce champ dépasse 5 000 caractères.");
    expect(page.dom.querySelector("textarea")?.text).toBe(message);
  });

  it("silently does nothing when the hidden field is filled", async () => {
    const page = await send({ company: "Robot SA", name: "" });
    expect(page.status).toBe(200);
    expect(page.text).not.toMatch(/Message envoyé|Champs requis/);
    expect(await stored()).toEqual([]);
  });

  it("reaches the admins, as text", async () => {
    const admin = await register(site);
    await send({
      subject: "Un\r\nBcc: tous",
      message: "</script><img src=x onerror=alert(1)>\x07'; drop table users; --",
    });

    expect((await admin.browser.get("/dashboard/notifications")).text).toContain(
      "Nouveau message de contact",
    );
    const inbox = await admin.browser.get("/admin/notifications");
    expect(inbox.text).toContain("Un Bcc: tous");
    expect(inbox.text).toContain("</script><img src=x onerror=alert(1)>'; drop table users; --");
    expect(inbox.html).not.toContain("<img src=x");
  });
});
