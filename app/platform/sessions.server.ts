import { eq, lte } from "drizzle-orm";
import { type Adapter, type DatabaseSession, type DatabaseUser, Lucia, TimeSpan } from "lucia";
import { COOKIE_DAYS } from "~/domain/cookie-lifetimes";
import type { Database, Statement } from "~db/client";
import { sessions } from "~db/schema/accounts";
import { sha256 } from "./secrets.server";

// Lucia is no longer maintained: no other module may import it.

declare module "lucia" {
  interface Register {
    DatabaseSessionAttributes: { device: string | null };
  }
}

type SessionRow = typeof sessions.$inferSelect;

/**
 * Stores the SHA-256 of session ids, and makes no round trip of its own: it is handed the row that
 * the caller read, and leaves its writes for the caller's batch.
 */
class BatchingAdapter implements Adapter {
  readonly writes: Statement[] = [];

  constructor(
    private readonly db: Database,
    private readonly known?: SessionRow,
  ) {}

  async getSessionAndUser(id: string): Promise<[DatabaseSession | null, DatabaseUser | null]> {
    if (this.known?.idHash !== sha256(id)) return [null, null];
    const { userId, device, expiresAtMs } = this.known;
    return [
      { id, userId, expiresAt: new Date(expiresAtMs), attributes: { device } },
      { id: userId, attributes: {} },
    ];
  }

  async getUserSessions(): Promise<DatabaseSession[]> {
    throw new Error("Session ids are stored hashed and cannot be listed.");
  }

  async setSession({ id, userId, expiresAt, attributes }: DatabaseSession): Promise<void> {
    const row = { idHash: sha256(id), userId, ...attributes, createdAtMs: Date.now() };
    this.writes.push(this.db.insert(sessions).values({ ...row, expiresAtMs: expiresAt.getTime() }));
  }

  async updateSessionExpiration(id: string, expiresAt: Date): Promise<void> {
    const renewal = this.db.update(sessions).set({ expiresAtMs: expiresAt.getTime() });
    this.writes.push(renewal.where(eq(sessions.idHash, sha256(id))));
  }

  async deleteSession(id: string): Promise<void> {
    this.writes.push(this.db.delete(sessions).where(eq(sessions.idHash, sha256(id))));
  }

  async deleteUserSessions(userId: string): Promise<void> {
    this.writes.push(this.db.delete(sessions).where(eq(sessions.userId, userId)));
  }

  async deleteExpiredSessions(): Promise<void> {
    this.writes.push(this.db.delete(sessions).where(lte(sessions.expiresAtMs, Date.now())));
  }
}

async function withLucia<T>(
  adapter: BatchingAdapter,
  act: (lucia: Lucia) => Promise<T>,
): Promise<[T, Statement[]]> {
  const lucia = new Lucia(adapter, { sessionExpiresIn: new TimeSpan(COOKIE_DAYS.session, "d") });
  return [await act(lucia), adapter.writes];
}

export async function openSession(
  db: Database,
  userId: string,
  device: string | null,
): Promise<{ token: string; writes: Statement[] }> {
  const adapter = new BatchingAdapter(db);
  const [session, writes] = await withLucia(adapter, (lucia) =>
    lucia.createSession(userId, { device }),
  );
  return { token: session.id, writes };
}

/** Lucia renews a session that is past half of its life, and deletes an expired one. */
export async function checkSession(
  db: Database,
  token: string,
  row: SessionRow,
): Promise<{ state: "valid" | "renewed" | "expired"; writes: Statement[] }> {
  const adapter = new BatchingAdapter(db, row);
  const [{ session }, writes] = await withLucia(adapter, (lucia) => lucia.validateSession(token));
  if (!session) return { state: "expired", writes };
  return { state: session.fresh ? "renewed" : "valid", writes };
}

export async function endSession(db: Database, token: string): Promise<Statement[]> {
  const adapter = new BatchingAdapter(db);
  return (await withLucia(adapter, (lucia) => lucia.invalidateSession(token)))[1];
}

export async function endSessionsOf(db: Database, userId: string): Promise<Statement[]> {
  const adapter = new BatchingAdapter(db);
  return (await withLucia(adapter, (lucia) => lucia.invalidateUserSessions(userId)))[1];
}

export async function endExpiredSessions(db: Database): Promise<Statement[]> {
  const adapter = new BatchingAdapter(db);
  return (await withLucia(adapter, (lucia) => lucia.deleteExpiredSessions()))[1];
}
