import { describe, expect, it } from "vitest";
import { linkIn, newEmail, PASSWORD, register, rows, signIn, signUp } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

async function statuses(times: number, attempt: () => Promise<{ status: number }>) {
  const answers = await Promise.all(Array.from({ length: times }, attempt));
  return answers.reduce(
    (tally, { status }) => Object.assign(tally, { [status]: (tally[status] ?? 0) + 1 }),
    {},
  );
}

function guess(browser: Visitor, email: string) {
  return browser.post("/auth", { intent: "sign-in", email, password: "au hasard" });
}

describe("signing in", () => {
  it("stops a guesser after ten tries, even sent at once, but not the member", async () => {
    const { email, browser: usual } = await register(site);
    await usual.post("/sign-out");
    const sameOffice = new Visitor(site, { ip: usual.ip });
    expect(await statuses(13, () => guess(sameOffice, email))).toEqual({ 400: 10, 429: 3 });

    const refused = await signIn(sameOffice, email);
    expect(refused.text).toContain("Trop de tentatives. Réessayez dans 15 minutes au plus.");
    expect(refused.headers.get("retry-after")).toBe("900");
    expect((await signIn(usual, email)).path).toBe("/dashboard");
    expect((await signIn(new Visitor(site), email)).path).toBe("/dashboard");

    await rows(site, "update throttles set expires_at_ms = ?", Date.now() - 1);
    expect((await signIn(sameOffice, email)).path).toBe("/dashboard");
  });

  it("narrows each address's tries when many addresses guess, and still lets the member in", async () => {
    const { email } = await register(site);
    await guess(new Visitor(site), email);
    // As if thirty had failed. The other counters raised here belong to addresses never seen again.
    await rows(site, "update throttles set attempts = 30");

    const another = new Visitor(site);
    expect(await statuses(4, () => guess(another, email))).toEqual({ 400: 2, 429: 2 });
    expect((await signIn(new Visitor(site), email)).path).toBe("/dashboard");
  });

  it("starts a clean count with a new password, and forgets the browsers of the old one", async () => {
    const { email, browser: former } = await register(site);
    await former.post("/sign-out");
    const { ip } = former;
    await statuses(10, () => guess(new Visitor(site, { ip }), email));

    const owner = new Visitor(site, { ip });
    await owner.post("/forgot-password", { email });
    const form = await owner.get(linkIn(await site.waitForMail(email, /Réinitialisation/)));
    await owner.submit(form, "reset-password", {
      password: "nouveau",
      password_confirmation: "nouveau",
    });
    expect((await signIn(new Visitor(site, { ip }), email, "nouveau")).path).toBe("/dashboard");

    await statuses(10, () => guess(new Visitor(site, { ip }), email));
    expect((await guess(former, email)).status).toBe(429);
  });

  it("does not count successes", async () => {
    const { email } = await register(site);
    const { ip } = new Visitor(site);
    for (let turn = 0; turn < 11; turn += 1) {
      const fields = { intent: "sign-in", email, password: PASSWORD };
      expect(
        (await new Visitor(site, { ip }).post("/auth", fields, { follow: false })).status,
      ).toBe(302);
    }
  });
});

describe("mail that anyone can ask for", () => {
  it("is limited for one address, whose owner can use the links already sent", async () => {
    const { email } = await register(site);
    const ask = () => new Visitor(site).post("/forgot-password", { email });
    expect(await statuses(7, ask)).toEqual({ 200: 5, 429: 2 });

    const link = linkIn(await site.waitForMail(email, /Réinitialisation/, { count: 5 }));
    expect((await new Visitor(site).get(link)).text).toContain(email);
  });

  it("cannot be used up before the owner has signed up", async () => {
    const email = newEmail();
    expect(await statuses(6, () => new Visitor(site).post("/auth/resend", { email }))).toEqual({
      200: 6,
    });
    expect((await signUp(new Visitor(site), email)).text).toContain("Compte créé");
  });

  it("limits sign-ups for one address", async () => {
    const email = newEmail();
    expect(await statuses(6, () => signUp(new Visitor(site), email))).toEqual({ 200: 5, 429: 1 });
  });

  it("leaves room for an office behind one address", async () => {
    const office = new Visitor(site);
    const ask = () => office.post("/forgot-password", { email: newEmail() });
    expect(await statuses(201, ask)).toEqual({ 200: 200, 429: 1 });
  });
});

describe("the public forms", () => {
  it("limit the newsletter, counting an IPv6 network as one address", async () => {
    let host = 0;
    const subscribe = () =>
      new Visitor(site, { ip: `2001:db8:0:7::${++host}` }).post(
        "/newsletter",
        { email: newEmail() },
        { follow: false },
      );
    expect(await statuses(61, subscribe)).toEqual({ 302: 60, 429: 1 });
  });

  it("limit contact messages, and keep the refused one on screen", async () => {
    const browser = new Visitor(site);
    const send = () =>
      browser.post("/contact", { name: "A", email: newEmail(), message: "Mon texte" });
    expect(await statuses(40, send)).toEqual({ 200: 40 });
    const refused = await send();
    expect(refused.status).toBe(429);
    expect(refused.dom.querySelector("textarea")?.text).toBe("Mon texte");
  });
});
