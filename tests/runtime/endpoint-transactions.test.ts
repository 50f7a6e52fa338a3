import Database from "libsql";
import { expect, it } from "vitest";
import { insert, openEndpoint } from "./endpoint";

it("undoes a whole batch when one statement fails", async () => {
  const { db, bodies } = await openEndpoint();
  await expect(db.batch([insert("a"), insert("b"), insert("a")])).rejects.toMatchObject({
    code: "SQLITE_CONSTRAINT",
    statementIndex: 2,
  });
  expect(await bodies()).toEqual([]);
  await db.batch([insert("a")]);
  expect(await bodies()).toEqual(["a"]);
});

it("takes a batch of more texts than the client stores or the cache holds", async () => {
  const { db, bodies } = await openEndpoint();
  const words = Array.from({ length: 600 }, (_, index) => `word ${index}`);
  await db.batch(words.map((word) => `INSERT INTO notes (body) VALUES ('${word}')`));
  expect(await bodies()).toEqual(words);
});

it("loses no update among concurrent transactions and batches", async () => {
  const { db, bodies } = await openEndpoint();
  await db.execute(insert("0"));
  async function readThenWrite() {
    const transaction = await db.transaction();
    const { rows } = await transaction.execute("SELECT body + 1 AS next FROM notes");
    await transaction.execute({ sql: "UPDATE notes SET body = ?", args: [rows[0].next] });
    await transaction.commit();
  }
  const batch = () => db.batch(["SELECT * FROM notes", "UPDATE notes SET body = body + 1"]);

  await Promise.all(Array.from({ length: 25 }, () => [readThenWrite(), batch()]).flat());
  expect(await bodies()).toEqual(["50"]);
});

it("makes writers wait for an open transaction, but not readers", async () => {
  const { db, bodies } = await openEndpoint({ idleTimeoutMs: 60_000 });
  const transaction = await db.transaction();
  await transaction.execute(insert("first"));
  const queued = db.execute(insert("second"));

  expect(await bodies()).toEqual([]);
  expect((await db.batch(["SELECT * FROM notes"]))[0].rows).toEqual([]);
  await transaction.commit();
  await queued;
  expect(await bodies()).toEqual(["first", "second"]);
});

it("rolls back a transaction that is left idle", async () => {
  const { db, bodies } = await openEndpoint({ idleTimeoutMs: 50 });
  const transaction = await db.transaction();
  await transaction.execute(insert("abandoned"));
  await db.execute(insert("queued"));

  await expect(transaction.commit()).rejects.toMatchObject({ code: "STREAM_EXPIRED" });
  expect(await bodies()).toEqual(["queued"]);
});

it("rolls back a transaction whose stream closes", async () => {
  const { db, bodies } = await openEndpoint();
  await db.executeMultiple("BEGIN; INSERT INTO notes (body) VALUES ('unfinished')");
  expect(await bodies()).toEqual([]);
});

it("recovers after another program held the file", async () => {
  const { db, file, bodies } = await openEndpoint();
  const other = new Database(file);
  other.exec("BEGIN IMMEDIATE; INSERT INTO notes (body) VALUES ('theirs')");
  await expect(db.execute(insert("refused"))).rejects.toMatchObject({ code: "SQLITE_BUSY" });
  expect(await bodies()).toEqual([]);
  other.exec("COMMIT");

  expect(await bodies()).toEqual(["theirs"]);
  await db.batch(["INSERT INTO notes (body) VALUES ('ours')"]);
  expect(other.prepare("SELECT body FROM notes ORDER BY id").pluck().all()).toEqual([
    "theirs",
    "ours",
  ]);
  other.close();
});
