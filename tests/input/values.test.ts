import { beforeAll, describe, expect, it } from "vitest";
import { describeGuide } from "~/routes/api/describe/guide.server";
import { OPERATIONS } from "~/routes/api/operations.server";
import { builtHandlers } from "../access/manifest";
import { dumpDatabase, rows } from "../support/accounts";
import { FakeStripe } from "../support/fakes/stripe";
import { useSite } from "../support/site";
import { some } from "./full-sweep";
import { furnishedAdmin, type Seen, walk } from "./scene";
import { type Answer, dataAddress, type Send, senderFor } from "./send";

const LONG = "z".repeat(25_000);
const BAD_TEXTS = [
  "9".repeat(400),
  "constructor",
  "-1",
  "2024-02-30",
  "9".repeat(17),
  "a\n😀",
  "",
  "0",
];
/** No id, symbol or date is any of these. */
const BAD_PARTS = ["%00", "%E9", "a".repeat(2000), "9".repeat(400), "-1", "__proto__", "a%0A%2F"];
const BAD_QUERIES = [...BAD_PARTS.slice(0, 3), ...BAD_TEXTS.map(encodeURIComponent)];

const stripe = new FakeStripe();
stripe.setUp();
const site = useSite({ markets: ["BTC-USDT"], fakes: [stripe], env: stripe.env });
const handlers = await builtHandlers();
const pages = handlers.filter(({ access }) => access !== "api-key" && access !== "webhook");
let seen: Map<string, Seen>;
let send: Send;

beforeAll(async () => {
  const admin = await furnishedAdmin(site);
  send = await senderFor(site, admin);
  seen = await walk(site, admin, pages);
});

const ENGLISH =
  /\b(invalid|expected|received|required|must|undefined|NaN|Infinity|object Object)\b/i;

/** Bad input may be ignored, or be harmless. It is never our fault, and a refusal says why. */
function expectHandled({ status, isRefused, said }: Answer, label: string): void {
  expect.soft(status, label).toBeLessThan(500);
  // Either would have hidden the check that is being tried.
  expect.soft([401, 429], label).not.toContain(status);
  if (!isRefused || said.startsWith("<!DOCTYPE")) return;
  expect.soft(said, label).toMatch(/\p{L}{2} \p{L}/u);
  expect.soft(said, label).not.toMatch(ENGLISH);
}

function expectRefused(answer: Answer, label: string): void {
  expectHandled(answer, label);
  expect.soft(answer.isRefused, label).toBe(true);
}

const brief = (value) => JSON.stringify(value).slice(0, 24);

describe("an address", () => {
  const loaders = pages.filter(({ kind }) => kind === "loader");
  const patterns = [...new Set(loaders.map(({ pattern }) => pattern))];
  const NEEDS_MORE = /demande|affiliate|signals|patterns|candles|brand/;

  // Their parameters are tried too, but without sound values around them.
  it("of each route is linked from a page, but for those that need a sale or a past", () => {
    const unlinked = patterns.filter((pattern) => pattern.includes(":") && !seen.get(pattern).path);
    expect(unlinked.filter((pattern) => !NEEDS_MORE.test(pattern))).toEqual([]);
  });

  it.each(patterns.filter((pattern) => pattern.includes(":")))(
    "%s refuses a bad parameter",
    async (pattern) => {
      const real = (seen.get(pattern).path ?? pattern.replaceAll(":", "")).split("/");
      for (const [at, part] of pattern.split("/").entries()) {
        for (const bad of part.startsWith(":") ? some(BAD_PARTS) : []) {
          // A version only renews what the browser keeps.
          const expectation = part === ":version" ? expectHandled : expectRefused;
          expectation(await send(real.with(at, bad).join("/")), `${pattern} ${part} ${brief(bad)}`);
        }
      }
    },
  );

  it.each(patterns)("%s makes do with a bad query, or refuses it", async (pattern) => {
    const { path, query } = seen.get(pattern);
    for (const name of some([...query.keys()])) {
      const others = new URLSearchParams([...query].filter(([other]) => other !== name));
      for (const bad of some([...BAD_QUERIES, `a&${name}=b`])) {
        expectHandled(
          await send(`${path}?${others}&${name}=${bad}`),
          `${pattern} ?${name} ${brief(bad)}`,
        );
      }
    }
  });
});

describe("a call of the API", () => {
  const calls = describeGuide("", OPERATIONS).flatMap((chapter) => chapter.calls);
  const BAD_JSON = [{ a: {} }, [[]], LONG, 1e308, -1, 0.5, null, true, ...BAD_TEXTS];
  let ids: Record<string, unknown>;

  beforeAll(async () => {
    const first = async (table) => (await rows(site, `select id from ${table}`))[0].id;
    ids = {
      PORTFOLIO: (await rows(site, "select portfolio_id as id from ledger_entries"))[0].id,
      ENTRY: await first("ledger_entries"),
      ALERT: await first("alerts"),
      CONVERSATION: await first("conversations"),
      BACKTEST: await first("backtests"),
      BOT: await first("bots"),
    };
  });

  /** The example with one value replaced, at any depth. */
  function* spoilt(json, path = ""): Generator<[string, (bad: unknown) => unknown]> {
    for (const [key, value] of Object.entries(json)) {
      const put = (bad) => Object.assign(structuredClone(json), { [key]: bad });
      yield [`${path}.${key}`, put];
      if (typeof value !== "object" || value === null) continue;
      for (const [name, inner] of spoilt(value, `${path}.${key}`))
        yield [name, (bad) => put(inner(bad))];
    }
  }

  it.each(calls)(
    "$id refuses a wrong type, and survives a wrong value",
    async ({ id, method, path, curl, fields }) => {
      const filled = curl.replace(/\$([A-Z]+)\b/g, (all, name) => ids[name] ?? all);
      const [address, query = ""] = /"(\/api.*?)"/.exec(filled)[1].split("?");
      const example = JSON.parse(/-d '(.*)'/s.exec(filled)?.[1] ?? "null");
      const body = example ? JSON.stringify(example) : undefined;

      for (const [at, part] of `/api/v1${path}`.split("/").entries()) {
        for (const bad of part.startsWith("{") ? some(BAD_PARTS) : []) {
          const wrong = address.split("/").with(at, bad).join("/");
          expectRefused(
            await send(`${wrong}?${query}`, { method, body }),
            `${id} ${part} ${brief(bad)}`,
          );
        }
      }

      const names = fields.map(({ name }) => name).filter((name) => !path.includes(`{${name}}`));
      if (example) {
        const absent = names.filter((name) => !(name in example));
        const whole = {
          ...Object.fromEntries(absent.map((name) => [name, undefined])),
          ...example,
        };
        for (const [name, put] of spoilt(whole)) {
          const call = (bad) => send(address, { method, body: JSON.stringify(put(bad)) });
          if (!absent.includes(name.slice(1)))
            expectRefused(await call([[]]), `${id} ${name} list`);
          for (const bad of some(BAD_JSON))
            expectHandled(await call(bad), `${id} ${name} ${brief(bad)}`);
        }
        return;
      }
      for (const name of some(names)) {
        const others = new URLSearchParams(query);
        others.delete(name);
        const call = (bad) => send(`${address}?${others}&${name}=${bad}`, { method });
        expectRefused(await call(`a&${name}=b`), `${id} ?${name} twice`);
        for (const bad of some(BAD_QUERIES))
          expectHandled(await call(bad), `${id} ?${name} ${brief(bad)}`);
      }
    },
  );
});

describe("a form", () => {
  /** They remove what may not exist, fall back on a default, or mislead a robot. */
  const TAKE_ANYTHING = ["discard-file", "dismiss-announcement", "stop", "sidebar", "contact"];

  /** Read before any service. An id is only ever hashed, so any text will do. */
  const SHARED_FIELDS = ["intent", "form_id"];

  /** A form may well succeed, so those that take something away go last. */
  const rank = ({ intent }) =>
    Number(/delete|remove|leave|withdraw|discard|undo|revoke|close/.test(intent));
  const forms = pages
    .flatMap(({ pattern, path, intents = [] }) =>
      intents.map((intent) => ({ pattern, path, intent })),
    )
    .sort((a, b) => rank(a) - rank(b));
  const BAD_VALUES = [LONG, ["a", "b"], ...BAD_TEXTS];

  it.each([
    ["/admin/education/:courseId/:lessonId", "save-lesson", "body", ">".repeat(9000), /imbrique/],
    ["/admin/trading-modes/publish", "publish-strategy", "strategy_id", LONG, /stratégie/],
  ])("of %s, %s, blames a bad %s", async (pattern, intent, name, bad, said) => {
    const { path, forms } = seen.get(pattern);
    const body = new URLSearchParams(forms.get(intent));
    body.set(name, bad);
    const answer = await send(dataAddress(path), { body });
    expect(answer).toMatchObject({
      status: 400,
      fields: [name],
      said: expect.stringMatching(said),
    });
  });

  it.each(forms)(
    "$intent of $pattern refuses overlong fields, and survives a wrong value",
    async ({ pattern, path, intent }) => {
      const route = seen.get(pattern);
      async function post(entries): Promise<Answer> {
        const texts = entries.filter(([, value]) => typeof value === "string");
        const body = new URLSearchParams([["intent", intent], ...texts]);
        const address = dataAddress(route.path ?? path);
        const answer = await send(address, { body });
        if (answer.status !== 429) return answer;
        await site.db.execute("delete from throttles");
        return send(address, { body });
      }

      // A form that no page shows today names its fields when it misses them.
      const entries = (
        route.forms.get(intent) ?? (await post([])).fields.map((name) => [name, "essai"])
      ).filter(([name]) => !SHARED_FIELDS.includes(name));
      const names = [...new Set(entries.map(([name]) => name))];
      if (names.length > 0) {
        const answer = await post(names.map((name) => [name, LONG]));
        const expectation = TAKE_ANYTHING.includes(intent) ? expectHandled : expectRefused;
        expectation(answer, `${pattern} ${intent} ALL`);
      }
      for (const name of some(names)) {
        const others = entries.filter(([other]) => other !== name);
        for (const bad of some(BAD_VALUES)) {
          const answer = await post([...others, ...[bad].flat().map((value) => [name, value])]);
          expectHandled(answer, `${pattern} ${intent} ${name} ${brief(bad)}`);
        }
      }
    },
  );
});

it("was sent by an admin to the end, and has stored no overlong value", async () => {
  expect((await send("/admin/users")).status).toBe(200);
  const dump = await dumpDatabase(site);
  const at = dump.indexOf(LONG);
  expect(at, `after ${dump.slice(at - 200, at)}`).toBe(-1);
});
