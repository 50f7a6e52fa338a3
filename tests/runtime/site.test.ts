import { expect, it } from "vitest";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

it("serves the built worker", async () => {
  expect((await new Visitor(site).get("/healthz")).status).toBe(200);
});

it("has a migrated database that survives an outage", async () => {
  const countMigrations = async () =>
    (await site.db.execute("SELECT count(*) AS n FROM __drizzle_migrations")).rows[0].n;
  const count = await countMigrations();
  expect(count).toBeGreaterThan(0);

  await site.database.stop();
  await expect(countMigrations()).rejects.toThrow();
  await site.database.start();
  expect(await countMigrations()).toBe(count);
});
