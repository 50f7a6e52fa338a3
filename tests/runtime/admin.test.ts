import { expect, it } from "vitest";
import { linkIn, newEmail, register, rows, signIn, signUp } from "../support/accounts";
import { runVigie } from "../support/command";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

async function recover(email) {
  const { url, authToken } = site.database;
  const env = { DATABASE_URL: url, DATABASE_AUTH_TOKEN: authToken, APP_URL: site.url };
  const command = await runVigie(["admin", email], { env });
  return { code: await command.exited, text: command.output.stdout + command.output.stderr };
}

async function enter(link) {
  const browser = new Visitor(site);
  const password = "un tout autre secret";
  await browser.submit(await browser.get(link), "reset-password", {
    password,
    password_confirmation: password,
  });
  return (await browser.get("/admin")).path;
}

it("gives a suspended member the admin area, and names the admins for an unknown address", async () => {
  const { id, email, browser } = await register(site);
  await rows(site, "update user_roles set role = 'user'");
  await rows(site, "update users set suspended_at_ms = 1 where id = ?", id);

  expect(await enter(linkIn(await recover(email.toUpperCase())))).toBe("/admin/dashboard");
  expect((await browser.get("/dashboard")).path).toBe("/auth");
  expect(await recover(newEmail())).toEqual({
    code: 1,
    text: expect.stringContaining(`admins: ${email}.`),
  });
});

it("confirms a sign-up without its mail, and drops the password that a stranger may have chosen", async () => {
  const email = newEmail();
  await signUp(new Visitor(site), email);
  await site.waitForMail(email);
  const link = linkIn(await recover(email));
  expect((await signIn(new Visitor(site), email)).path).toBe("/auth");
  expect(await enter(link)).toBe("/admin/dashboard");
});
