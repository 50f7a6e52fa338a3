import { setImmediate } from "node:timers/promises";
import type Database from "libsql";
import { DAY_MS } from "~/domain/durations";
import { madeUpRows } from "./made-up-rows";

const SITE_AGE_MS = 730 * DAY_MS;

/** The percentage of members who get a copy of the model member's rows. Parents come first. */
const COPIED = {
  preferences: 100,
  user_portfolios: 100,
  imports: 30,
  ledger_entries: 30,
  books: 30,
  portfolio_books: 30,
  conversations: 20,
  turns: 20,
  backtests: 4,
  backtest_markets: 4,
  bots: 2,
  bot_events: 2,
  risk_limits: 1,
  import_drafts: 1,
  import_parts: 1,
};

/** A copy's id is the original's, starting with the member's number. */
export function idPrefix(member: number): string {
  return member.toString(16).padStart(8, "0");
}

/**
 * Members sign up evenly over two years. `rank`, from 0 to 99, says how much each does: a feature
 * that 30 % have goes to the ranks under 30, so every hundredth member has them all.
 */
export async function populate(db: Database.Database, size: number): Promise<void> {
  const nowMs = Date.now();
  db.exec(`pragma synchronous = off; pragma foreign_keys = off; pragma cache_size = -500000;
    create temp table m as select value as i, value % 100 as rank, value / 100 as cohort,
      printf('%08x', value) as prefix,
      printf('%08x', value) || (select substr(id, 9) from users) as id,
      'membre' || value || '@example.fr' as email,
      ${nowMs} - (${size} - value) * ${SITE_AGE_MS} / ${size} as joined,
      ${nowMs} - 1 - (value * 7919 % ${size}) * ${30 * DAY_MS} / ${size} as lately
    from generate_series(0, ${size - 1});
    create temp table listed as
      select row_number() over (order by symbol) - 1 as place, symbol, base,
        summary ->> 'price' as price from markets;
    create index temp.listed_by_place on listed (place)`);

  const copies = Object.entries(COPIED).map(([table, percent]) => copy(db, table, percent));
  for (const statement of [...copies, ...madeUpRows(nowMs)]) {
    db.exec(statement);
    // The driver is synchronous, and Vitest expects news of its worker.
    await setImmediate();
  }
  db.exec("pragma wal_checkpoint(truncate); pragma shrink_memory");
}

function copy(db: Database.Database, table: string, percent: number): string {
  const columns = db.prepare(`select name, type from pragma_table_info('${table}')`).all();
  const values = columns.map(({ name, type }) => {
    if (!/(^|_)id$/.test(name)) return `model."${name}"`;
    return type.toLowerCase() === "text" ? `prefix || substr(model.${name}, 9)` : "null";
  });
  return `insert into ${table} select ${values} from m cross join ${table} as model
    where m.rank < ${percent}`;
}
