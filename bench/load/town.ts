import Database from "libsql";
import { DAY_MS } from "~/domain/durations";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { sha256 } from "~/platform/secrets.server";
import { scanDueSeries } from "~/services/signals/scan-due.server";
import { seedSimulatedRecord } from "~/services/signals/seed-simulated.server";
import { rows } from "../../tests/support/accounts";
import { type Site, startSite } from "../../tests/support/site";
import { startMinute } from "./minute";
import { createModelMember } from "./model-member";
import { idPrefix, populate } from "./population";
import { LocalQueue } from "./queue";

export const REGULAR_COUNT = 50;

export type Caller = { headers: Record<string, string> };
/** A member who uses every feature, with a session and an API key. */
export type Regular = Caller & { number: number; id: string; portfolio: string; script: Caller };

export type Town = {
  size: number;
  site: Site;
  file: string;
  /** By table, once populated. */
  rowCounts: Record<string, number>;
  /** The site's file, opened beside its server, so that nothing asked here is metered. */
  db: Database.Database;
  queue: LocalQueue;
  admin: Caller;
  regulars: Regular[];
};

/** A site on the simulated market, with `size` members, whose jobs have nothing left to do. */
export async function openTown(size: number): Promise<Town> {
  const site = await startSite({ markets: SIMULATED_MARKETS.map(({ symbol }) => symbol) });
  const ctx = await site.system();
  await seedSimulatedRecord(ctx, {});
  for (let isDone = false; !isDone; ) ({ isDone } = await scanDueSeries(ctx, {}));
  const queue = new LocalQueue(ctx);
  const admin = caller(await createModelMember(site, queue), 0);

  const file = String((await rows(site, "select file from pragma_database_list"))[0].file);
  const db = new Database(file);
  db.exec("pragma busy_timeout = 5000");
  await populate(db, size);
  const hundreds = size / 100;
  const regulars = Array.from({ length: Math.min(REGULAR_COUNT, hundreds) }, (_, index) =>
    signIn(db, Math.floor(index * Math.max(hundreds / REGULAR_COUNT, 1)) * 100, index),
  );
  startMinute({ db, queue });
  await queue.drain();
  return { size, site, file, rowCounts: countRows(db), db, queue, admin, regulars };
}

function countRows(db: Database.Database): Record<string, number> {
  const column = (sql: string) => db.prepare(sql).pluck().all();
  const tables = column("select name from sqlite_master where type = 'table'");
  return Object.fromEntries(
    tables.map((name) => [name, column(`select count(*) from ${name}`)[0]]),
  );
}

export async function closeTown({ site, db }: Town): Promise<void> {
  db.close();
  await site.stop();
}

function signIn(db: Database.Database, number: number, index: number): Regular {
  const [id] = db.prepare("select id from m where i = ?").pluck().all([number]);
  const token = idPrefix(number).repeat(5);
  const apiKey = `vg_${token}`;
  db.prepare(
    "update sessions set id_hash = ?, last_used_at_ms = ?, expires_at_ms = ? where user_id = ?",
  ).run([sha256(token), Date.now(), Date.now() + 30 * DAY_MS, id]);
  db.prepare("update api_keys set hash = ? where user_id = ?").run([sha256(apiKey), id]);
  const [portfolio] = db
    .prepare("select id from user_portfolios where user_id = ?")
    .pluck()
    .all([id]);
  const script = { headers: { authorization: `Bearer ${apiKey}` } };
  return { ...caller(token, index + 1), number, id, portfolio, script };
}

function caller(token: string, index: number): Caller {
  return { headers: { cookie: `vigie_session=${token}`, "cf-connecting-ip": `10.0.0.${index}` } };
}

/** Reads the whole answer, and follows no redirect. With `form`, posts it. */
export async function request(
  { site }: Town,
  { headers }: Caller,
  path: string,
  form?: Record<string, string>,
): Promise<Response> {
  const response = await fetch(site.url + path, {
    redirect: "manual",
    headers: { ...headers, accept: "text/html", ...(form && { origin: site.url }) },
    ...(form && { method: "POST", body: new URLSearchParams(form) }),
  });
  await response.arrayBuffer();
  return response;
}
