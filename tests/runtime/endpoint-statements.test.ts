import { expect, it } from "vitest";
import { insert, openEndpoint } from "./endpoint";

it.each([
  ["null", null],
  ["integer", 2n ** 63n - 1n],
  ["integer", -(2n ** 63n)],
  ["real", 0.1 + 0.2],
  ["real", 2],
  ["text", "« 1 234,56 € » 🚀 '; --"],
  ["blob", new Float64Array([1.5, -0, Number.NaN]).buffer],
  ["blob", new ArrayBuffer(0)],
])("carries a value of type %s both ways: %s", async (type, value) => {
  const { db } = await openEndpoint();
  const { rows } = await db.execute("SELECT typeof(?1), ?1", [value]);
  expect(Array.from(rows[0])).toEqual([type, value]);
});

it("keeps columns of the same name apart, with their declared types", async () => {
  const { db } = await openEndpoint();
  await db.batch([insert("a"), insert("b")]);
  const result = await db.execute("SELECT x.body, y.body FROM notes x JOIN notes y ON x.id < y.id");
  expect(result).toMatchObject({ columns: ["body", "body"], columnTypes: ["TEXT", "TEXT"] });
  expect(Array.from(result.rows[0])).toEqual(["a", "b"]);
});

it("binds named arguments, and sees none in strings or comments", async () => {
  const { db } = await openEndpoint();
  const { rows } = await db.execute("SELECT :a, @b, :a, '$c?;' -- ?; :d", { a: "x", b: "y" });
  expect(Array.from(rows[0])).toEqual(["x", "y", "x", "$c?;"]);
});

it("counts the rows that a write changes, and none for a read", async () => {
  const { db } = await openEndpoint();
  const results = await db.batch([
    "INSERT INTO notes VALUES (9007199254740993, 'a')",
    "WITH new(body) AS (VALUES ('b'), ('c')) INSERT INTO notes (body) SELECT body FROM new",
    "UPDATE notes SET body = body || '!' RETURNING body",
    "SELECT * FROM notes",
    "DELETE FROM notes WHERE id = 0",
  ]);
  expect(results.map((result) => result.rowsAffected)).toEqual([1, 2, 3, 0, 0]);
  expect(results[0].lastInsertRowid).toBe(9007199254740993n);
  expect(results[2].rows).toHaveLength(3);
});

it.each([
  ["INSERT INTO notes (body) VALUES ('a')", "SQLITE_CONSTRAINT", "UNIQUE constraint failed"],
  ["SELECT * FROM nowhere", "SQLITE_UNKNOWN", "SQLite error: no such table: nowhere"],
  ["SELEKT 1", "SQL_PARSE_ERROR", "could not be parsed"],
  ["SELECT 1; DELETE FROM notes", "SQL_MANY_STATEMENTS", "more than one statement"],
  ["-- nothing", "SQL_NO_STATEMENT", "does not contain any statement"],
  [insert("").sql, "ARGS_INVALID", "expected 1, got 0"],
])("refuses %s as sqld does", async (sql, code, message) => {
  const { db, bodies } = await openEndpoint();
  await db.execute(insert("a"));
  await expect(db.execute(sql)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
  expect(await bodies()).toEqual(["a"]);
});

it("takes a trigger for one statement, and several as a script", async () => {
  const { db, bodies } = await openEndpoint();
  await db.execute(`CREATE TRIGGER shout AFTER INSERT ON notes BEGIN
    UPDATE notes SET body = upper(body); SELECT CASE WHEN 1 THEN 1 END; END;`);
  await db.executeMultiple("INSERT INTO notes VALUES (1, 'a'); INSERT INTO notes VALUES (2, 'b')");
  expect(await bodies()).toEqual(["A", "B"]);
});

it("follows a change of schema with a cached statement", async () => {
  const { db } = await openEndpoint();
  await db.execute("SELECT * FROM notes");
  await db.execute("ALTER TABLE notes ADD author TEXT");
  expect((await db.execute("SELECT * FROM notes")).columns).toEqual(["id", "body", "author"]);
});

it("is durable, enforces foreign keys, and keeps a pragma to its own stream", async () => {
  const { db } = await openEndpoint();
  await db.execute("PRAGMA foreign_keys = OFF");
  const names = ["journal_mode", "synchronous", "foreign_keys"];
  const results = await db.batch(names.map((name) => `PRAGMA ${name}`));
  expect(results.map(({ rows }) => rows[0][0])).toEqual(["wal", 2n, 1n]);
});

it("runs the steps of a batch whose conditions hold", async () => {
  const { post } = await openEndpoint();
  const [ok, error] = ["ok", "error"].map((type) => (step) => ({ type, step }));
  const when = (condition) => ({ condition, stmt: { sql: "SELECT 1" } });
  const steps = [
    { stmt: { sql: "SELECT * FROM nowhere" } },
    when(ok(0)),
    when(error(0)),
    when({ type: "and", conds: [ok(2), error(1)] }),
    when({ type: "or", conds: [ok(1), { type: "not", cond: ok(3) }] }),
  ];
  const response = await post({
    requests: [{ type: "batch", batch: { steps } }, { type: "close" }],
  });
  const { step_results: results } = (await response.json()).results[0].response.result;
  expect(results.map(Boolean)).toEqual([false, false, true, false, true]);
});

it("refuses a wrong token or a malformed pipeline, and carries on", async () => {
  const { db, post, bodies } = await openEndpoint();
  const wipe = { requests: [{ type: "execute", stmt: { sql: "DELETE FROM notes" } }] };
  await db.execute(insert("a"));
  expect((await post(wipe, "wrong")).status).toBe(401);
  for (const body of ["{", "null", { requests: 1 }, { ...wipe, baton: "invented" }]) {
    expect((await post(body)).status).toBe(400);
  }
  const { results } = await (await post({ requests: [null, { type: "close" }] })).json();
  expect(results.map(({ type }) => type)).toEqual(["error", "ok"]);
  expect(await bodies()).toEqual(["a"]);
});

it("never announces that it will close an idle connection", async () => {
  const { post } = await openEndpoint();
  const { headers } = await post({ requests: [{ type: "close" }] });
  expect([headers.get("connection"), headers.get("keep-alive")]).toEqual(["keep-alive", null]);
});
