import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { compileErrors, validate } from "@readme/openapi-parser";
import { beforeAll, describe, expect, it } from "vitest";
import * as z from "zod";
import { PLANS } from "~/domain/plans";
import { describeGuide } from "~/routes/api/describe/guide.server";
import { OPERATIONS } from "~/routes/api/operations.server";
import { memberOn, putOn } from "../plans/scene";
import { type Account, createKey, registerAs, rows } from "../support/accounts";
import { callApi, readPages } from "../support/api";
import { temporaryFolder } from "../support/folders";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite({ markets: ["BTC-USDT"] });
const calls = describeGuide("", OPERATIONS).flatMap((chapter) => chapter.calls);
const bodyOf = ({ curl }) => JSON.parse(/-d '(.*)'/s.exec(curl)?.[1] ?? "null") ?? undefined;
const addressOf = ({ curl }, ids = {}) =>
  /"\/api\/v1(.*?)"/.exec(curl)[1].replace(/\$(\w+)/g, (_, name) => ids[name] ?? "x");
const send = (key, call, ids, idempotencyKey?: string) =>
  callApi(site, key, addressOf(call, ids), call.method, bodyOf(call), idempotencyKey);
const openApi = async () => (await callApi(site, null, "/openapi.json")).body;

describe("the documentation", () => {
  it("is valid OpenAPI 3.1, with a tag, a scope and the failures of each call", async () => {
    const result = await validate(await openApi());
    expect(result.valid, result.valid ? "" : compileErrors(result)).toBe(true);

    const { paths } = await openApi();
    expect(paths["/alerts"].post).toMatchObject({
      tags: ["alerts"],
      security: [{ apiKey: ["write"] }],
      "x-plan": "pro",
    });
    expect(Object.keys(paths["/markets"].get.responses).join()).toBe(
      "200,400,401,403,405,429,500,503",
    );
    expect(paths["/portfolios/{portfolio}/imports"].post.responses).toHaveProperty("422");
  });

  it("explains every call and every parameter in French", () => {
    expect(calls.map(({ id }) => id).sort()).toEqual(OPERATIONS.map(({ id }) => id).sort());
    const unexplained = calls.flatMap(({ id, fields }) =>
      fields.filter(({ meaning }) => !meaning).map(({ name }) => `${id}.${name}`),
    );
    expect(unexplained).toEqual([]);
  });

  it("is a cached page that loads no script, linked from the footer and the keys", async () => {
    const visitor = new Visitor(site);
    expect((await visitor.get("/docs/api")).html).not.toMatch(/type="module"|modulepreload/);
    await expect
      .poll(async () => (await visitor.get("/docs/api")).headers.get("x-cache"))
      .toBe("HIT");
    expect((await visitor.get("/")).dom.querySelector('footer a[href="/docs/api"]')).toBeTruthy();
    const keys = await (await registerAs(site, "user")).browser.get("/dashboard/settings/api");
    expect(keys.dom.querySelector('main a[href="/docs/api"]')).toBeTruthy();
  });

  it("has examples that curl runs in order, and whose replies are as described", async () => {
    const member = await registerAs(site, "user");
    const cwd = temporaryFolder();
    const sample = await member.browser.get("/dashboard/portfolio-data/import/exemple.csv");
    writeFileSync(join(cwd, "operations.csv"), sample.html);
    const env = { PATH: process.env.PATH, VIGIE_KEY: await createKey(member, "write") };
    const { paths } = await openApi();
    const { dom } = await new Visitor(site).get("/docs/api");

    for (const { id, method, path, gives } of calls) {
      // So short a run has already ended.
      if (id === "cancelBacktest")
        await rows(
          site,
          "update backtests set status = 'queued', due_at_ms = 9e12 where user_id = ?",
          member.id,
        );
      const printed = dom.querySelector(`#${id} pre`).text;
      const reply = JSON.parse(
        (await promisify(execFile)("sh", ["-c", printed], { cwd, env })).stdout,
      );
      expect(reply.error, id).toBeUndefined();
      const { schema } =
        paths[path][method.toLowerCase()].responses[200].content["application/json"];
      expect(z.fromJSONSchema(schema).safeParse(reply).error?.issues, id).toBeUndefined();
      if (gives) env[gives] = [reply.data].flat()[0].id;
    }
  }, 120_000);
});

describe("every call", () => {
  const writes = calls.filter(({ method }) => method !== "GET");
  const ids = {};
  let ownerKey: string;

  beforeAll(async () => {
    ownerKey = await createKey(await registerAs(site, "user"), "write");
    for (const call of calls.filter(({ id, gives }) => gives || id === "askAgent")) {
      const { body } = await send(ownerKey, call, ids);
      if (call.gives) ids[call.gives] = [body.data].flat()[0].id;
    }
  });

  it("that lists Idempotency-Key creates one thing for each key", async () => {
    const { paths } = await openApi();
    const listed = writes.filter(({ path }) =>
      paths[path].post?.parameters.some(({ name }) => name === "Idempotency-Key"),
    );
    expect(listed).toHaveLength(5);
    for (const call of listed) {
      const create = async (name) => {
        const { status, body } = await send(ownerKey, call, ids, name);
        expect(status, call.id).toBe(200);
        return body.data.conversationId ?? body.data.id;
      };
      const first = await create("first");
      expect(await create("first"), call.id).toBe(first);
      expect(await create("second"), call.id).not.toBe(first);
    }
  });

  it("that writes refuses a read key, and a Starter's write key", async () => {
    const member = await registerAs(site, "user");
    const [read, write] = [await createKey(member), await createKey(member, "write")];
    for (const call of writes) {
      const { status, body } = await send(read, call, ids);
      expect([call.id, status, body.error?.code]).toEqual([call.id, 403, "forbidden"]);
    }
    await putOn(site, member, "starter");
    for (const call of writes) {
      expect((await send(write, call, ids)).body.error, call.id).toMatchObject({
        code: "plan_required",
        upgradeUrl: `${site.url}/dashboard/settings/billing`,
      });
    }
    expect((await callApi(site, write, "/portfolios")).status).toBe(200);
  });

  it("answers 404 for someone else's id, even to an admin", async () => {
    const key = await createKey(await registerAs(site, "admin"), "write");
    const byId = calls.filter(({ curl }) => /\/\$[A-Z]/.test(curl));
    expect(byId.length).toBeGreaterThan(15);
    for (const call of byId) {
      const { status, body } =
        call.id === "importFile"
          ? await importInto(key, ids.PORTFOLIO)
          : await send(key, call, ids);
      expect([call.id, status, body.error?.code]).toEqual([call.id, 404, "not_found"]);
    }
  });

  it("answers 405 to a method that its path does not take", async () => {
    for (const call of calls) {
      const taken = calls.filter(({ path }) => path === call.path).map(({ method }) => method);
      for (const method of ["GET", "POST", "PUT", "DELETE"].filter((one) => !taken.includes(one))) {
        const { status, body } = await callApi(site, ownerKey, addressOf(call, ids), method);
        expect([method, call.path, status, body.error?.code]).toEqual([
          method,
          call.path,
          405,
          "method_not_allowed",
        ]);
      }
    }
  });

  it("pages by limit and cursor, if it pages", async () => {
    for (const call of calls.filter(({ reply }) => /nextCursor|nextPage/.test(reply))) {
      expect(
        call.fields.map(({ name }) => name),
        call.id,
      ).toEqual(expect.arrayContaining(["limit", "cursor"]));
      const path = addressOf(call, ids).split("?")[0];
      for (const bad of ["limit=0", "limit=5001", "cursor=%3F"]) {
        expect((await callApi(site, ownerKey, `${path}?${bad}`)).status, `${path}?${bad}`).toBe(
          400,
        );
      }
    }
  });

  async function importInto(key: string, portfolio: string) {
    const { browser } = await registerAs(site, "user");
    const response = await fetch(`${site.url}/api/v1/portfolios/${portfolio}/imports`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
      body: (await browser.get("/dashboard/portfolio-data/import/exemple.csv")).html,
    });
    return { status: response.status, body: await response.json() };
  }
});

describe("dated rows", () => {
  it("come once each through the pages, with those that share a time", async () => {
    const member = await registerAs(site, "user");
    const key = await createKey(member);
    for (let n = 1; n <= 12; n++) {
      const atMs = Date.UTC(2020, 0, n < 12 ? 1 : 2);
      await rows(
        site,
        `insert into news (key, origin, source_name, title, summary, assets, sentiment, impact, published_at_ms, stored_at_ms)
         values (?1, 'feed', 'Source', ?1, '', '[]', '{"tone":"neutral"}', '{"level":"low"}', ?2, ?2)`,
        `n${n}`,
        atMs,
      );
      await rows(
        site,
        `insert into alert_firings (id, user_id, alert_id, event_key, event_at_ms, subject, title, body, path, is_urgent, fired_at_ms)
         values (?1, ?3, 'a', ?1, ?2, 'BTC', ?1, '', '', 0, ?2)`,
        `n${n}`,
        atMs,
        member.id,
      );
    }
    for (const path of ["/news", "/alerts/firings"]) {
      const pages = await readPages(site, key, `${path}?limit=3&from=2020-01-01&to=2020-01-02`);
      expect(pages.map((page) => page.length)).toEqual([3, 3, 3, 2]);
      expect(new Set(pages.flat().map(({ title }) => title)).size).toBe(11);
    }
    const other = await createKey(await registerAs(site, "user"));
    expect((await callApi(site, other, "/alerts/firings")).body).toEqual({
      data: [],
      nextCursor: null,
    });
  });
});

describe("quotas", () => {
  const { apiCallsPerMinute, apiCallsPerDay } = PLANS.starter.limits;

  /** In windows that the clock cannot leave during the test, unless `startMs` is past. */
  const use = ({ id }: Account, minute: number, day: number, startMs = 4e12) =>
    rows(
      site,
      "insert or replace into api_usage values (?1, ?4, ?2, ?4, ?3)",
      id,
      minute,
      day,
      startMs,
    );

  it("let exactly the minute's calls through, over all of a member's keys", async () => {
    const member = await memberOn(site, "starter");
    const keys = [await createKey(member), await createKey(member)];
    await use(member, apiCallsPerMinute - 3, 0);
    const replies = await Promise.all(
      [...keys, ...keys, ...keys].map((key) => callApi(site, key, "/account")),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429, 429]);
    expect(
      replies
        .map(({ headers }) => headers.get("ratelimit-remaining"))
        .sort()
        .join(""),
    ).toBe("000012");

    const { body, headers } = replies.find(({ status }) => status === 429);
    expect(body.error.code).toBe("too_many_requests");
    expect(body.error.message).toMatch(/300 appels d'API par minute. L'offre Pro en permet/);
    expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
    expect(
      await rows(site, "select day_calls from api_usage where user_id = ?", member.id),
    ).toEqual([{ day_calls: 3 }]);
  });

  it("stop at the day's limit, and open with the next day or a higher plan", async () => {
    const member = await memberOn(site, "starter");
    const key = await createKey(member);
    await use(member, 0, apiCallsPerDay);
    expect((await callApi(site, key, "/account")).body.error.message).toContain("par jour");
    await putOn(site, member, "pro");
    expect((await callApi(site, key, "/account")).body.data.quota.day.used).toBe(
      apiCallsPerDay + 1,
    );

    await putOn(site, member, "starter");
    await use(member, apiCallsPerMinute, apiCallsPerDay, 0);
    expect((await callApi(site, key, "/account")).body.data).toMatchObject({
      plan: { id: "starter" },
      limits: { watchedMarkets: 5 },
      quota: { minute: { limit: apiCallsPerMinute, used: 1 }, day: { used: 1 } },
    });
    expect((await callApi(site, key, "/account")).roundTrips).toBe(1);
  });
});
