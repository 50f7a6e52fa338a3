import type { Entry } from "~/domain/ledger/entry";
import { insertEntries } from "~/services/ledger/rows.server";
import { createKey, registerAs, rows } from "../support/accounts";
import type { Site } from "../support/site";

const CHUNK = 2500;

/** A member on trial whose main portfolio holds `entries`. */
export async function memberWith(site: Site, entries: Entry[]) {
  const account = await registerAs(site, "user");
  const userId = account.id;
  const [portfolio] = await rows(site, "select id from user_portfolios where user_id = ?", userId);
  const owner = { userId, portfolioId: String(portfolio?.id), importId: null };
  const { db } = await site.system();
  const own = entries.map((entry) => ({ ...entry, id: crypto.randomUUID() }));
  for (let start = 0; start < own.length; start += CHUNK) {
    await insertEntries(db, owner, own.slice(start, start + CHUNK));
  }
  await rows(site, "insert into books (user_id, revision) values (?, 1)", userId);
  return { ...account, portfolioId: owner.portfolioId, key: await createKey(account, "write") };
}
