import { randomUUID } from "node:crypto";
import { type Account, createKey, registerAs, rows } from "../support/accounts";
import type { Site } from "../support/site";

export const IMPORT_PAGE = "/dashboard/portfolio-data/import";

const KOINLY =
  "Date,Sent Amount,Sent Currency,Received Amount,Received Currency,Fee Amount,Fee Currency,Net Worth Amount,Net Worth Currency,Label,Description,TxHash";
const KRAKEN_LEDGERS = "txid,refid,time,type,subtype,aclass,asset,amount,fee,balance";
const KRAKEN_TRADES =
  "txid,ordertxid,pair,time,type,ordertype,price,cost,fee,vol,margin,misc,ledgers";
const BINANCE = "User_ID,UTC_Time,Account,Operation,Coin,Change,Remark";

/** Each line gives the first cells of a row. */
function table(header: string) {
  const width = header.split(",").length;
  const pad = (line: string) => line + ",".repeat(width - line.split(",").length);
  return (...lines: string[]) => [header, ...lines.map(pad)].join("\n");
}

export const koinly = table(KOINLY);
export const krakenLedgers = table(KRAKEN_LEDGERS);
export const krakenTrades = table(KRAKEN_TRADES);
export const binance = table(BINANCE);

export type Trader = Account & { key: string };

export async function newTrader(site: Site): Promise<Trader> {
  const account = await registerAs(site, "user");
  return { ...account, key: await createKey(account, "write") };
}

/** A new, empty portfolio of the trader's, and what the tests do to it. */
export async function newBooks(site: Site, trader: Trader) {
  const id = randomUUID();
  await rows(
    site,
    "insert into user_portfolios (id, user_id, name, is_default, currency) values (?, ?, ?, 0, 'EUR')",
    id,
    trader.id,
    id.slice(0, 8),
  );
  const page = `${IMPORT_PAGE}?portfolio=${id}`;

  async function post(file: BodyInit, query = "", key = trader.key) {
    const response = await fetch(`${site.url}/api/v1/portfolios/${id}/imports${query}`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${key}`,
        "content-type": "application/x-www-form-urlencoded",
      },
      body: file,
    });
    return { status: response.status, ...(await response.json()) };
  }

  async function send(file: BodyInit, query = "") {
    const { data, error } = await post(file, query);
    if (error) throw new Error(error.message);
    return data;
  }

  async function exported() {
    const cookie = `vigie_session=${trader.browser.cookies.vigie_session}`;
    const url = `${site.url}/dashboard/portfolio-data/export.csv?portfolio=${id}`;
    return (await fetch(url, { headers: { cookie } })).text();
  }

  /** One line for each entry, in the order of the books. */
  async function entries() {
    return (await exported()).trim().split("\r\n").slice(1);
  }

  /** Takes the import's rank, from the oldest. */
  async function undo(rank: number) {
    const files = await rows(
      site,
      "select id from imports where portfolio_id = ? order by rowid",
      id,
    );
    return trader.browser.post(page, { intent: "undo-import", import_id: String(files[rank]?.id) });
  }

  return { id, page, post, send, exported, entries, undo };
}
