import { getTableName } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { KEPT_AFTER_ERASURE } from "~/content/legal/privacy";
import { MEMBER_DATA } from "~/services/member-data/register";
import {
  type Account,
  createKey,
  PASSWORD,
  register,
  registerThroughPages,
  rows,
  signUp,
} from "../support/accounts";
import type { Fields } from "../support/form";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { enableTwoFactors } from "./authenticator";
import { fillEveryTable } from "./fill";
import { TABLES } from "./schema";

const site = useSite();
let admin: Account;
let founder: Account;

beforeAll(async () => {
  admin = await register(site);
  founder = await register(site);
  await fillEveryTable(site, admin);
});

async function leave({ browser }: Account, fields: Fields = {}) {
  const page = await browser.get("/dashboard/settings/data");
  return browser.submit(page, "delete-account", {
    current_password: PASSWORD,
    is_sure: true,
    ...fields,
  });
}

async function download({ browser }: Account) {
  return (await browser.get("/dashboard/settings/export.json")).html;
}

async function tablesMentioning({ id, email }: Account): Promise<string[]> {
  const found: string[] = [];
  for (const { name } of await rows(site, "select name from sqlite_master where type = 'table'")) {
    const content = JSON.stringify(await rows(site, `select * from "${name}"`));
    if (content.includes(id) || content.includes(email)) found.push(String(name));
  }
  return found.sort();
}

async function rowCounts(): Promise<Record<string, unknown>> {
  const counts = TABLES.map(getTableName).map(
    (name) => `(select count(*) from "${name}") as "${name}"`,
  );
  const [{ throttles, ...counted }] = await rows(site, `select ${counts.join()}`);
  for (const kept of Object.keys(KEPT_AFTER_ERASURE)) delete counted[kept];
  return counted;
}

describe("the export", () => {
  it("has every listed table, without a plan, and no secret nor anyone else's row", async () => {
    const member = await register(site);
    const key = await createKey(member);
    const { secret } = await enableTwoFactors(site, member);
    await fillEveryTable(site, member);
    await rows(site, "update entitlements set ends_at_ms = 0 where user_id = ?", member.id);

    const text = await download(member);
    const data = JSON.parse(text);
    expect(data.users).toEqual([
      {
        id: member.id,
        email: member.email,
        createdAt: expect.stringMatching(/Z$/),
        confirmedAt: expect.any(String),
      },
    ]);
    expect(Object.keys(data).filter((name) => data[name].length === 0)).toEqual([]);
    expect(data.ledger_entries).toHaveLength(1);
    const stored = await rows(
      site,
      `select password_hash as value from users union all select hash from api_keys union all select id_hash from sessions
       union all select secret from two_factors union all select hash from recovery_codes`,
    );
    for (const hidden of [key, secret, admin.id, admin.email, ...stored.map(({ value }) => value)])
      expect(text).not.toContain(hidden);
  });

  it("carries 50,000 entries, which a deletion then erases", async () => {
    const member = await register(site);
    await rows(
      site,
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 50000)
       insert into ledger_entries (id, user_id, portfolio_id, time_ms, kind, account, note)
       select 'bulk-' || i, user_id, id, i, 'trade', 'Kraken', '"<b>' || char(10) from n, user_portfolios where user_id = ?`,
      member.id,
    );
    const cookie = `vigie_session=${member.browser.cookies.vigie_session}`;
    const response = await fetch(`${site.url}/dashboard/settings/export.json`, {
      headers: { cookie },
    });
    const entries = (await response.json()).ledger_entries;
    expect([entries.length, new Set(entries.map(({ id }) => id)).size]).toEqual([50_000, 50_000]);
    expect(entries[0].note).toBe('"<b>\n');

    await leave(member);
    expect(await rows(site, "select id from ledger_entries where user_id = ?", member.id)).toEqual(
      [],
    );
  });
});

describe("deleting an account", () => {
  it("leaves it only in the tables that the privacy page names, and others as they were", async () => {
    const before = await rowCounts();
    const member = await registerThroughPages(site);
    await fillEveryTable(site, member);
    const { db } = await site.system();
    const filled = new Set();
    for (const { table, belongs } of MEMBER_DATA)
      if (await db.$count(table, belongs(member))) filled.add(table);
    expect(filled.size).toBe(new Set(MEMBER_DATA.map(({ table }) => table)).size);

    expect((await leave(member)).text).toContain("Votre compte et vos données ont été effacés.");
    expect(await tablesMentioning(member)).toEqual(Object.keys(KEPT_AFTER_ERASURE).sort());
    expect(await rowCounts()).toEqual({
      ...before,
      founding_seats: Number(before.founding_seats) + 1,
    });
    expect(await rows(site, "pragma foreign_key_check")).toEqual([]);
    const { text } = await new Visitor(site).get("/legal");
    for (const [name] of Object.values(KEPT_AFTER_ERASURE)) expect(text).toContain(name);
  });

  it("asks for the password, the second factor and a tick", async () => {
    const member = await register(site);
    const { freshCode } = await enableTwoFactors(site, member);
    const code = await freshCode();
    expect((await leave(member)).text).toContain("Saisissez le code");
    expect((await leave(member, { code, current_password: "faux" })).text).toContain(
      "pas votre mot de passe",
    );
    expect((await leave(member, { code, is_sure: false })).text).toContain("Cochez la case");
    expect((await leave(member, { code })).path).toBe("/");
    expect((await signUp(member.browser, member.email)).text).toContain("Compte créé");
  });

  it("frees no admin's seat, spares those it referred, and is refused to the last admin", async () => {
    const referred = await register(site);
    await rows(
      site,
      "insert into affiliate_conversions select ?, 'signup', 0, code, 0 from affiliate_codes where user_id = ?",
      referred.id,
      founder.id,
    );
    await leave(founder);
    expect(await tablesMentioning(founder)).toEqual(["audit_log"]);
    expect((await referred.browser.get("/dashboard")).path).toBe("/dashboard");
    expect((await (await register(site)).browser.get("/admin")).path).toBe("/dashboard");
    expect((await leave(admin)).text).toContain("Le dernier administrateur ne peut pas");
  });
});
