import type { Client } from "@libsql/client/web";

/** The first value of a table of ours, or null if it is empty or not created yet. */
async function readValue(client: Client, table: string, column: string): Promise<unknown> {
  const found = await client.execute("select 1 from sqlite_master where name = ?", [table]);
  if (found.rows.length === 0) return null;
  return (await client.execute(`select ${column} from ${table}`)).rows[0]?.[0] ?? null;
}

export async function holdsSimulatedPrices(client: Client): Promise<boolean> {
  return (await readValue(client, "price_kind", "kind")) === "simulated";
}

export async function countAccounts(client: Client): Promise<number> {
  return Number(await readValue(client, "users", "count(*)"));
}
