import { randomUUID } from "node:crypto";
import { drizzle } from "drizzle-orm/libsql/web";
import { HOUR_MS } from "~/domain/durations";
import { hashPassword } from "~/platform/passwords.server";
import { sha256 } from "~/platform/secrets.server";
import { emailTokens, users } from "~db/schema/accounts";
import type { Fields } from "./form";
import type { Site } from "./site";
import { type Page, Visitor } from "./visitor";

export const PASSWORD = "une phrase assez longue";

export type Account = { id: string; email: string; browser: Visitor };

export function newEmail(): string {
  return `membre-${randomUUID().slice(0, 8)}@example.fr`;
}

export function linkIn(mail: { text: string }): string {
  const link = /https?:\/\/\S+/.exec(mail.text)?.[0];
  if (!link) throw new Error(`No link in:\n${mail.text}`);
  return link;
}

export async function signUp(browser: Visitor, email: string, fields: Fields = {}): Promise<Page> {
  const form = await browser.get("/auth?tab=inscription");
  return browser.submit(form, "sign-up", { email, password: PASSWORD, ...fields });
}

export async function signIn(browser: Visitor, email: string, password = PASSWORD): Promise<Page> {
  return browser.submit(await browser.get("/auth"), "sign-in", { email, password });
}

/** The link of the `count`th confirmation mail to this address. */
export async function confirmationLink(site: Site, email: string, count = 1): Promise<string> {
  return linkIn(await site.waitForMail(email, /Confirmez/, { count }));
}

/** Signs up and confirms as a person does, in a browser that may have a past. */
export async function registerThroughPages(
  site: Site,
  { email = newEmail(), browser = new Visitor(site) } = {},
): Promise<Account> {
  await signUp(browser, email);
  await browser.submit(await browser.get(await confirmationLink(site, email)), "confirm-email");
  const [user] = await rows(site, "select id from users where email = ?", email);
  return { id: String(user?.id), email, browser };
}

const CHEAP_HASH = { N: 16, r: 1, p: 1 };

/**
 * A confirmed, signed-in account. The first two of a site are its admins. The sign-up is written
 * straight to the database, since its hash, mail and pages would cost half a second an account.
 */
export async function register(site: Site, { email = newEmail() } = {}): Promise<Account> {
  const passwordHash = await hashPassword(PASSWORD, CHEAP_HASH);
  const [id, token, nowMs] = [randomUUID(), randomUUID(), Date.now()];
  const pendingSignUp = { browserHash: sha256(token), displayName: null, choices: null };
  const db = drizzle(site.db, { casing: "snake_case" });
  await db.batch([
    db.insert(users).values({ id, email, passwordHash, pendingSignUp, createdAtMs: nowMs }),
    db.insert(emailTokens).values({
      hash: sha256(token),
      userId: id,
      purpose: "confirm-email",
      expiresAtMs: nowMs + HOUR_MS,
    }),
  ]);

  const browser = new Visitor(site);
  const options = { follow: false, headers: { cookie: `vigie_sign_up=${token}` } };
  const { status, text } = await browser.post(`/auth/confirm?token=${token}`, {}, options);
  if (!browser.cookies.vigie_session) throw new Error(`Not confirmed (${status}): ${text}`);
  browser.forget("vigie_flash");
  return { id, email, browser };
}

/** A signed-in account with exactly this role, whoever came before it. */
export async function registerAs(
  site: Site,
  role: "admin" | "moderator" | "user",
): Promise<Account> {
  const account = await register(site);
  await rows(site, "update user_roles set role = ? where user_id = ?", role, account.id);
  return account;
}

export async function createKey({ browser }: Account, scope = "read"): Promise<string> {
  const form = await browser.get("/dashboard/settings/api");
  const page = await browser.submit(form, "create-api-key", { key_name: "Essai", scope });
  const key = /vg_\w+/.exec(page.text)?.[0];
  if (!key) throw new Error(`No key on the page: ${page.text}`);
  return key;
}

export async function rows(site: Site, sql: string, ...args: (string | number)[]) {
  const result = await site.db.execute({ sql, args });
  return result.rows.map((row) => ({ ...row }));
}

/** Every value of every table, to show that a secret is stored nowhere. */
export async function dumpDatabase(site: Site): Promise<string> {
  const tables = await rows(site, "select name from sqlite_master where type = 'table'");
  const contents = await Promise.all(
    tables.map(({ name }) => rows(site, `select * from "${name}"`)),
  );
  return JSON.stringify(contents);
}
