import { eq, getTableColumns, sql } from "drizzle-orm";
import { settle } from "~/domain/ledger/settle";
import type { FiledForm } from "~/domain/tax/filed-form";
import type { TaxBooks } from "~/domain/tax/replay";
import type { Query } from "~db/client";
import { ledgerEntries } from "~db/schema/ledger";
import { filedTaxForms } from "~db/schema/tax";
import type { Context, Member } from "../context.server";
import { type EntryGroup, readEntries, selectEntries } from "../ledger/read-entries.server";
import { type PriceRows, selectPrices, toPriceData } from "../prices/load.server";

type Rows = [EntryGroup[], FiledForm[], ...PriceRows];
type Queries = [Query<EntryGroup[]>, Query<FiledForm[]>, ...ReturnType<typeof selectPrices>];

/** Queries to spread at the end of a batch. Their rows go to `toTaxBooks`. */
export function selectTaxBooks({ db, actor }: Context<Member>, alsoPriced: string[] = []): Queries {
  const { userId: owner, ...filed } = getTableColumns(filedTaxForms);
  const own = sql`${ledgerEntries} where user_id = ${actor.id}`;
  const assets = sql`(select value
    from (select distinct json_array(sent_asset, received_asset, fee_asset) as legs from ${own}),
    json_each(legs) where value is not null
    union select value from json_each(${JSON.stringify(alsoPriced)}))`;
  const fromMs = sql`(select min(time_ms) from ${own})`;
  return [
    selectEntries(db, { userId: actor.id }),
    db.select(filed).from(filedTaxForms).where(eq(owner, actor.id)),
    ...selectPrices(db, { userId: actor.id, assets, fromMs }),
  ];
}

export async function toTaxBooks({ db, actor }: Context<Member>, rows: Rows): Promise<TaxBooks> {
  const [firstSlice, [filed = null], ...priceRows] = rows;
  const { entries, questions } = settle(await readEntries(db, { userId: actor.id }, firstSlice));
  return { entries, questions, filed, prices: toPriceData(priceRows) };
}

/** All of the member's portfolios: the tax knows only one. */
export async function loadTaxBooks(ctx: Context<Member>): Promise<TaxBooks> {
  return toTaxBooks(ctx, await ctx.db.batch(selectTaxBooks(ctx)));
}
