import { join } from "node:path";
import Database from "libsql";
import { type Request, Response } from "miniflare";
import type { KeptMail } from "~/platform/mail/mailbox.server";

export type Mail = KeptMail;

const CAPACITY = 1000;

/** Where mail goes without a Resend key. The worker reaches it through the `MAILBOX` binding. */
export class Mailbox {
  readonly #db: Database.Database;

  constructor(dataDir: string) {
    this.#db = new Database(join(dataDir, "mailbox.db"));
    this.#db.exec("CREATE TABLE IF NOT EXISTS mails (id TEXT NOT NULL UNIQUE, json TEXT NOT NULL)");
  }

  /** Newest first. */
  list(): Mail[] {
    const rows = this.#db.prepare("SELECT json FROM mails ORDER BY rowid DESC").pluck().all();
    return rows.map((json) => JSON.parse(String(json)));
  }

  async fetch(request: Request): Promise<Response> {
    if (request.method === "GET") return Response.json(this.list());
    if (request.method !== "POST") return new Response(null, { status: 405 });

    const mail = (await request.json().catch(() => null)) as Mail | null;
    if (!mail || ![mail.id, mail.to, mail.subject, mail.text].every(isString)) {
      return new Response("A mail needs an id, a recipient, a subject and a text.", {
        status: 400,
      });
    }
    this.#store({ ...mail, receivedAtMs: Date.now() });
    return Response.json({ id: mail.id });
  }

  close(): void {
    this.#db.close();
  }

  #store(mail: Mail): void {
    const insert = this.#db.prepare("INSERT OR IGNORE INTO mails (id, json) VALUES (?, ?)");
    const { changes, lastInsertRowid } = insert.run(mail.id, JSON.stringify(mail));
    if (changes === 0) return;
    this.#db.prepare("DELETE FROM mails WHERE rowid <= ?").run(Number(lastInsertRowid) - CAPACITY);
  }
}

function isString(value: unknown): boolean {
  return typeof value === "string";
}
