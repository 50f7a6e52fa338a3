import { describe, expect, it } from "vitest";
import { linkIn, newEmail, rows, signUp } from "../support/accounts";
import { FakeResend } from "../support/fakes/resend";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const resend = new FakeResend();
const site = useSite({ env: resend.env, fakes: [resend] });

const mailsTo = (email: string) => resend.mails.filter(({ to }) => to.includes(email));
const latestRow = async () =>
  (await rows(site, "select * from outbox order by rowid desc limit 1"))[0];

async function signUpSomeone() {
  const [browser, email] = [new Visitor(site), newEmail()];
  expect((await signUp(browser, email)).text).toContain("Compte créé");
  return { browser, email };
}

describe("mail through Resend", () => {
  it("leaves in French, as HTML and text, and the local mailbox does not exist", async () => {
    const { browser, email } = await signUpSomeone();
    await expect.poll(() => mailsTo(email)).toHaveLength(1);
    const [mail] = mailsTo(email);
    expect(mail).toMatchObject({
      from: resend.env.MAIL_FROM,
      subject: "Confirmez votre adresse email",
    });
    expect(mail.html).toContain(`href="${linkIn(mail)}"`);

    for (const path of ["/dev/mailbox", "/dev/mailbox.json"])
      expect((await browser.get(path)).status).toBe(404);
    expect((await browser.get("/forgot-password")).html).not.toContain('href="/dev/mailbox"');
  });

  it.each([{ status: 500 }, { status: 429, retryAfterSeconds: 1 }, "lost-answer"])(
    "arrives once, with a working link, after %j",
    async (failure) => {
      site.expectErrors(/Sending a mail failed/);
      resend.failNext(failure);
      const { browser, email } = await signUpSomeone();
      await expect.poll(latestRow).toMatchObject({ status: "sent" });

      expect(mailsTo(email)).toHaveLength(1);
      expect(
        (await browser.submit(await browser.get(linkIn(mailsTo(email)[0])), "confirm-email")).path,
      ).toBe("/");
    },
  );

  it("waits out a quota, and is then swept once however often cron fires", async () => {
    resend.failNext({ status: 429, quota: "daily", retryAfterSeconds: 7200 });
    const { email } = await signUpSomeone();
    await expect
      .poll(latestRow)
      .toMatchObject({ last_error: "daily_quota_exceeded (429)", attempts: 0 });
    expect((await latestRow()).due_at_ms).toBeGreaterThan(Date.now() + 7_000_000);

    const attempts = resend.attempts;
    await rows(site, "update outbox set due_at_ms = ? where status = 'pending'", Date.now());
    await Promise.all([site.runCron(), site.runCron(), site.runCron()]);
    await expect.poll(latestRow).toMatchObject({ status: "sent", attempts: 1 });
    expect([mailsTo(email).length, resend.attempts - attempts]).toEqual([1, 1]);
  });

  it("gives up on an address that Resend refuses, without logging the address", async () => {
    site.expectErrors(/Sending a mail failed/);
    resend.failNext({ status: 422 });
    const { email } = await signUpSomeone();
    await expect.poll(latestRow).toMatchObject({ status: "failed", attempts: 1 });
    expect(site.logs.join()).not.toContain(email);
  });

  it("drops the waiting link of a sign-up that has been replaced", async () => {
    resend.failNext({ status: 429, retryAfterSeconds: 7200 });
    const { email } = await signUpSomeone();
    await expect.poll(latestRow).toMatchObject({ last_error: expect.any(String) });
    await signUp(new Visitor(site), email);
    await expect.poll(latestRow).toMatchObject({ status: "sent" });

    await rows(site, "update outbox set due_at_ms = ? where status = 'pending'", Date.now());
    await site.runCron();
    await expect
      .poll(() => rows(site, "select id from outbox where status = 'cancelled'"))
      .toHaveLength(1);
    expect(mailsTo(email)).toHaveLength(1);
  });
});
