import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { describeRecipe } from "~/copy/describe-recipe";
import { describeHistoryProblem } from "~/copy/history";
import { questionMessage, refusalMessage, rejectedMessage } from "~/copy/import-reasons";
import { describeAlertProblem } from "~/copy/intel/webhooks";
import { planSteps } from "~/domain/agent/language/plan";
import { understand } from "~/domain/agent/language/understand";
import { MAX_MARKUP_DEPTH, parseMarkup } from "~/domain/education/markup";
import { readHistoryFile } from "~/domain/history/read-file";
import { assessNews } from "~/domain/intel/news";
import { readAlert } from "~/domain/intel/read-alert";
import { jsonDepth } from "~/domain/json-depth";
import { CONFIG_NAMES, ConfigError, readConfig } from "~/platform/config";
import { readFrame } from "~/platform/exchanges/kraken-socket.server";
import { decodeFeed } from "~/platform/feeds/decode-feed";
import { readEntries } from "~/platform/feeds/parse-feed";
import { Refusal } from "~/services/refusal";
import { readRecipeForm } from "~/services/strategies/read-recipe-form";
import { recipeSchema } from "~/services/strategies/recipe-schema";
import { CliError } from "../../cli/launch/cli-error.js";
import { parseCommandLine } from "../../cli/launch/command-line.js";
import { readCases } from "../../eval/cases";
import { read, tryReading } from "../domain/import-formats/books";
import { SAMPLES } from "../domain/import-formats/samples";
import { workbook } from "../domain/import-formats/workbook";
import { check, damaged, instants, junk, LEAK } from "./arbitraries";

const NOW_MS = Date.UTC(2070, 0);
const words = fc
  .stringMatching(/^[a-zé€]{1,8}( [a-zé€&<'"]{1,2}){0,6}$/)
  .filter((text) => !/<[a-z]|&[a-z]/.test(text));

function expectExplained(message: string): void {
  expect(message).toMatch(/\p{L}{2} \p{L}/u);
  expect(message).not.toMatch(LEAK);
}

/** The result, or the error of the one class that the parser may throw. */
function attempt(parse, Expected) {
  try {
    return { value: parse() };
  } catch (error) {
    if (error instanceof Expected) return { error };
    throw error;
  }
}

describe("a file of candles", () => {
  const NAME = "BTC-USDT_1d.csv";

  it("reads back exactly, in any dialect and encoding", () => {
    const cents = fc.integer({ min: 1, max: 1e9 }).map((value) => value / 100);
    const candle = fc.tuple(cents, cents, cents, cents).map((all) => all.sort((a, b) => a - b));
    const dialect = fc.constantFrom([",", "."], [";", ","], [";", "."], ["\t", ","], ["|", "."]);
    const candles = fc.array(candle, { minLength: 1, maxLength: 20 });
    const ends = fc.constantFrom("\n", "\r\n");
    const encodings = fc.constantFrom("utf8", "utf16le");
    check(
      fc.property(candles, dialect, ends, encodings, (all, [delimiter, mark], end, encoding) => {
        const rows = all.map(([low, open, close, high], day) => [
          `2024-01-${10 + day}`,
          ...[open, high, low, close, 1].map((price) => price.toFixed(2).replace(".", mark)),
        ]);
        const lines = [["time", "open", "high", "low", "close", "volume"], ...rows];
        const text = `\uFEFF${lines.map((cells) => cells.join(delimiter)).join(end)}`;
        const { series } = readHistoryFile(NAME, Buffer.from(text, encoding), NOW_MS);
        const { low, open, close, high } = series;
        expect(Array.from(low, (_, i) => [low[i], open[i], close[i], high[i]])).toEqual(all);
      }),
      100,
    );
  });

  it.each([NAME, "BTCUSDT-1d-2024-01.csv", "XBTUSD_1440.csv", "EUR-USD_ecb.csv"])(
    "%s, damaged, gives sound prices or says what is wrong",
    (name) => {
      const sample = readFileSync(new URL(`../fixtures/history/${name}`, import.meta.url), "utf8");
      check(
        fc.property(damaged(sample), (text) => {
          const { problems, series, rates } = readHistoryFile(name, Buffer.from(text), NOW_MS);
          if (problems) expectExplained(describeHistoryProblem(name, problems[0]));
          else if (rates) expect(rates.flatMap(Object.values).every(Number.isFinite)).toBe(true);
          else {
            for (const [i, low] of series.low.entries()) {
              const prices = [low, series.open[i], series.close[i], series.high[i]];
              expect([low, series.high[i]]).toEqual([Math.min(...prices), Math.max(...prices)]);
              expect(low).toBeGreaterThan(0);
            }
          }
        }),
        150,
      );
    },
  );
});

describe("an exchange's export", () => {
  function expectReadOrExplained(file): void {
    const result = tryReading(file);
    if (result.outcome === "refused") expectExplained(refusalMessage(result));
    else if (result.outcome === "question") expectExplained(questionMessage(result));
    else for (const row of read(file).rejected) expectExplained(rejectedMessage(row));
  }

  it("damaged anywhere accounts for each row, or says what is wrong", () => {
    check(fc.property(damaged(...Object.values(SAMPLES)), expectReadOrExplained));
  });

  it("takes a signed quantity that is glued to its asset", () => {
    const text =
      "Time,Pair,Side,Executed,Amount,Fee\n2025-07-14 10:00:00,ETHUSDC,SELL,-2ETH,5USDC,";
    expect(read(text).movements[0].movement.sent).toEqual({ asset: "ETH", quantity: "2" });
  });

  it("quotes a workbook's cell that claims to be a number and is not", () => {
    const rows = SAMPLES.koinly.split("\n").map((row) => row.split(","));
    const file = workbook([rows.with(1, rows[1].with(0, { serial: "hier" }))]);
    expect(read(file).rejected[0]).toMatchObject({ reason: "not-a-time", value: "hier" });
  });

  // A changed byte of the archive seldom gets past the inflater.
  it("does so too when the XML inside a sound workbook is damaged", () => {
    const rows = SAMPLES.koinly.split("\n").map((row) => row.split(","));
    const parts = unzipSync(workbook([rows.with(1, rows[1].with(0, { serial: 45_000.5 }))]));
    const changes = Object.entries(parts).map(([name, xml]) =>
      damaged(strFromU8(xml)).map((text) => ({ [name]: strToU8(text) })),
    );
    check(
      fc.property(fc.oneof(...changes), (change) =>
        expectReadOrExplained(zipSync({ ...parts, ...change }, { level: 0 })),
      ),
    );
  });
});

describe("JSON", () => {
  const depthOf = (value) =>
    typeof value === "object" && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

  it("is measured as deep as it parses, whatever its strings hold", () => {
    const stringUnit = fc.constantFrom(...'[]{}"\\a\n');
    check(
      fc.property(fc.jsonValue({ stringUnit, depthSize: "large" }), (value) => {
        expect(jsonDepth(JSON.stringify(value))).toBe(depthOf(value));
      }),
    );
  });

  it("from Kraken's socket gives positive prices or nothing", () => {
    const frame =
      '{"channel":"ticker","type":"update","data":[{"symbol":"BTC/USD","last":64000.5}]}';
    expect(readFrame(frame, 1).ticks).toHaveLength(1);
    check(
      fc.property(damaged(frame), (text) => {
        const { ticks } = readFrame(text, 1);
        expect(ticks.filter(({ price }) => !(Number.isFinite(price) && price > 0))).toEqual([]);
      }),
    );
  });
});

describe("a webhook's alert", () => {
  const kinds = fc.constantFrom("signed", "tradingview");

  it("keeps its title and time, and nothing of a field that we do not know", () => {
    check(
      fc.property(kinds, words, instants, (kind, title, publishedAtMs) => {
        const fields = { title, publishedAt: new Date(publishedAtMs), passphrase: "SECRET" };
        const alert = readAlert(kind, JSON.stringify(fields));
        expect(alert).toMatchObject({ title, publishedAtMs });
        expect(JSON.stringify(alert)).not.toContain("SECRET");
      }),
    );
  });

  it("can be published, or says what is wrong", () => {
    const names = fc.constantFrom(
      ..."title message url assets publishedAt ticker price data".split(" "),
    );
    const bodies = fc.oneof(
      damaged('{"ticker":"BINANCE:BTCUSDT.P","action":"buy","price":1}', "[BTC] cassure\nà 60 000"),
      fc.dictionary(names, fc.oneof(junk, fc.jsonValue()), { maxKeys: 3 }).map(JSON.stringify),
    );
    check(
      fc.property(kinds, bodies, (kind, body) => {
        const alert = readAlert(kind, body);
        if (alert.reason) return expectExplained(describeAlertProblem(alert));
        const { title, publishedAtMs } = assessNews(alert, NOW_MS, new Set());
        expect(title).toMatch(/^[^\p{Cc}\p{Surrogate}]{1,240}$/u);
        expect(publishedAtMs).not.toBeNaN();
      }),
      600,
    );
  });
});

describe("a news feed", () => {
  const ADDRESS = "https://example.fr/feed";
  const xml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const FORMATS = [
    (title, date) =>
      `<rss version="2.0"><channel><title>A</title><item><title>${xml(title)}</title><link>/a</link><pubDate>${date.toUTCString()}</pubDate></item></channel></rss>`,
    (title, date) =>
      `<feed xmlns="http://www.w3.org/2005/Atom"><title>A</title><entry><id>a</id><title>${xml(title)}</title><link href="/a"/><updated>${date.toISOString()}</updated></entry></feed>`,
    (title, date) =>
      JSON.stringify({
        version: "https://jsonfeed.org/version/1.1",
        title: "A",
        items: [{ id: "a", title, url: "/a", date_published: date }],
      }),
  ];

  it("reads back, as RSS, Atom or JSON, in UTF-8 or UTF-16", () => {
    const encodings = fc.constantFrom("utf8", "utf16le");
    check(
      fc.property(
        fc.constantFrom(...FORMATS),
        words,
        instants,
        encodings,
        (write, title, timeMs, encoding) => {
          const text = decodeFeed(Buffer.from(write(title, new Date(timeMs)), encoding));
          expect(readEntries(text, ADDRESS)).toMatchObject([
            { title, link: "https://example.fr/a", publishedAtMs: timeMs },
          ]);
        },
      ),
      100,
    );
  });

  it("damaged, gives only entries with a title and a web link", () => {
    check(
      fc.property(damaged(...FORMATS.map((write) => write("Été", new Date(1e12)))), (text) => {
        for (const entry of readEntries(decodeFeed(Buffer.from(text, "latin1")), ADDRESS) ?? []) {
          expect(entry.title).not.toBe("");
          expect(entry.link ?? ADDRESS).toMatch(/^https?:\/\//);
          expect(entry.publishedAtMs).not.toBeNaN();
        }
      }),
    );
  });
});

describe("a question to the agent", () => {
  const setting = {
    listed: new Set(["BTC"]),
    today: { year: 2026, dayOfYear: 40 },
    specialist: null,
  };

  function plan(questions: string[]) {
    const { requests, topic } = understand(questions, setting);
    return planSteps(requests, topic);
  }

  it("keeps the price that it names, however it is written", () => {
    const prices = fc.integer({ min: 10_000, max: 1e8 }).map((cents) => cents / 100);
    check(
      fc.property(
        prices,
        fc.constantFrom(String, (n) => n.toLocaleString("fr")),
        (level, write) => {
          expect(plan([`Préviens-moi si le BTC passe sous ${write(level)} €`])).toMatchObject([
            { tool: "propose_alert", input: { asset: "BTC", level, currency: "EUR" } },
          ]);
        },
      ),
      100,
    );
  });

  it("always has a plan, of five calls at most, whose numbers are numbers", () => {
    const question = damaged(...readCases("questions").flatMap(({ questions }) => questions));
    check(
      fc.property(fc.array(question, { minLength: 1, maxLength: 3 }), (questions) => {
        const steps = plan(questions);
        const calls = steps.filter((step) => step.tool);
        expect(steps).not.toEqual([]);
        expect(calls.length).toBeLessThanOrEqual(5);
        expect(calls.flatMap(({ input }) => Object.values(input))).not.toContain(Number.NaN);
      }),
    );
  });
});

describe("a strategy's form", () => {
  const FORM = {
    strategy: "custom",
    side: "long",
    "entry-1-left": "rsi",
    "entry-1-left-value": "7",
    "entry-1-is": "crosses-above",
    "entry-1-right": "number",
    "entry-1-right-value": "27,5",
    "exit-pattern": "CDLENGULFING:bearish",
    sides: "long",
    "sma-cross-fast": "20",
    "sma-cross-slow": "50",
    "dca-amount": "100",
    "dca-days": "7",
    sizing: "risk",
    size: "1",
    stop: "2,5",
    "stop-unit": "atr",
    fee: "0,07",
    slippage: "0",
  };

  it("gives a recipe that the API would take and that can be said, or blames a field", () => {
    const value = fc.oneof(
      junk,
      fc.constantFrom(...Object.values(FORM)),
      fc.array(junk, { minLength: 2, maxLength: 2 }),
    );
    const changes = fc.dictionary(fc.constantFrom(...Object.keys(FORM)), value, { maxKeys: 2 });
    check(
      fc.property(fc.constantFrom("custom", "sma-cross", "dca"), changes, (strategy, change) => {
        const { value: recipe, error } = attempt(
          () => readRecipeForm({ ...FORM, strategy, ...change }),
          Refusal,
        );
        if (error) {
          expect(Object.keys(error.details.fields)).not.toEqual([]);
          return expectExplained(error.message);
        }
        expect(recipeSchema.parse(JSON.parse(JSON.stringify(recipe)))).toEqual(recipe);
        expect(JSON.stringify(describeRecipe(recipe))).not.toMatch(LEAK);
      }),
      600,
    );
  });
});

describe("a lesson's text", () => {
  const nodesOf = (markup) =>
    markup.flatMap((node) => {
      const inner = node.children ?? [node.header ?? [], node.rows ?? []].flat(3);
      return [node, ...nodesOf(inner)];
    });

  it("links only to https or to the site", () => {
    const links = damaged(
      "[a](https://example.fr) [b](/faq)",
      "[a](javascript:b) <http://c.fr> [d](//e.fr)",
    );
    check(
      fc.property(links, (text) => {
        for (const node of nodesOf(parseMarkup(text)).filter(({ href }) => href)) {
          if (node.href.startsWith("https://")) continue;
          expect(new URL(node.href, "http://site").host).toBe("site");
        }
      }),
    );
  });

  it("keeps its words when nested a little, and is refused when nested a lot", () => {
    const marks = fc.array(fc.constantFrom("> ", "- ", "1. "), { minLength: 1, maxLength: 3 });
    check(
      fc.property(marks, fc.integer({ min: MAX_MARKUP_DEPTH, max: 2000 }), (mark, times) => {
        expect(nodesOf(parseMarkup(`${mark.join("").repeat(3)}mot`)).at(-1)).toBe("mot");
        expect(parseMarkup(`${mark.join("").repeat(times)}mot`)).toBeNull();
        expect(parseMarkup(`${"**".repeat(times)}mot${"**".repeat(times)}`)).toBeNull();
      }),
      20,
    );
  });
});

describe("the operator's input", () => {
  const SETTINGS = {
    DATABASE_URL: "libsql://db.example",
    APP_URL: "https://vigie.example",
    APP_SECRET: "SECRET".repeat(6),
    ADMIN_EMAILS: "a@example.fr, b@example.fr",
    RESEND_API_KEY: "re_SECRET",
    RESEND_WEBHOOK_SECRET: `whsec_${"SECRET".repeat(4)}`,
    MAIL_FROM: "Vigie <a@example.fr>",
    STRIPE_SECRET_KEY: "sk_SECRET",
    STRIPE_WEBHOOK_SECRET: "whsec_SECRET",
    AI_BASE_URL: "https://model.example/v1",
    AI_MODEL: "a",
    TELEGRAM_BOT_TOKEN: `123456:${"SECRET".repeat(6)}`,
  };

  it("a damaged setting is taken, or named without giving a secret away", () => {
    expect(readConfig(SETTINGS).adminEmails).toHaveLength(2);
    const changes = CONFIG_NAMES.map((name) =>
      damaged(SETTINGS[name] ?? "").map((text) => [name, text]),
    );
    check(
      fc.property(fc.oneof(...changes), ([name, text]) => {
        const { value, error } = attempt(
          () => readConfig({ ...SETTINGS, [name]: text }),
          ConfigError,
        );
        if (value) return void expect(new URL(value.appUrl).origin).toBe(value.appUrl);
        expect(error.message).toContain(name);
        expect(error.message.replace(/[A-Z]+_[A-Z_]+/g, "")).not.toMatch(/SECRET|\n/);
      }),
      600,
    );
  });

  it("a command line is a known command, or is refused in one line", () => {
    const names = "start dev verify backup restore admin deploy doctor build".split(" ");
    const options = fc.constantFrom(
      ..."--live --history --head --deployed --replace -- -x --live=1".split(" "),
    );
    check(
      fc.property(
        fc.oneof(fc.constantFrom(...names), junk),
        fc.array(fc.oneof(options, junk), { maxLength: 3 }),
        (name, rest) => {
          const { value, error } = attempt(() => parseCommandLine([name, ...rest]), CliError);
          if (value) expect(names).toContain(value.name);
          else expect(error.message).toMatch(/^[^\n]+\.$/);
        },
      ),
    );
  });
});
