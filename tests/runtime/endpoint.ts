import { join } from "node:path";
import { createClient } from "@libsql/client/web";
import { onTestFinished } from "vitest";
import { serveDatabase } from "../../cli/database/endpoint";
import { temporaryFolder } from "../support/folders";

/** An endpoint over a new file with one table, and the real client. */
export async function openEndpoint(options = {}) {
  const file = join(temporaryFolder(), "test.db");
  const endpoint = await serveDatabase({ file, ...options });
  onTestFinished(endpoint.close);
  const db = createClient({ url: endpoint.url, authToken: endpoint.authToken, intMode: "bigint" });
  await db.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, body TEXT UNIQUE)");

  const bodies = async () =>
    (await db.execute("SELECT body FROM notes ORDER BY id")).rows.map((row) => row.body);
  const post = (body, token = endpoint.authToken) =>
    fetch(`${endpoint.url}/v2/pipeline`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  return { db, file, bodies, post };
}

export function insert(body) {
  return { sql: "INSERT INTO notes (body) VALUES (?)", args: [body] };
}
