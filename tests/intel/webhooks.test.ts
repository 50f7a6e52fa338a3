import { execFile, spawnSync } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { dumpDatabase, registerAs, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { randomIp, type Visitor } from "../support/visitor";
import { ADMIN_PAGE, eventually, formInRow, headlines, TRACKER, textOf } from "./steps";

const site = useSite();
let browser: Visitor;

beforeAll(async () => {
  ({ browser } = await registerAs(site, "admin"));
});

function credentialsOn(page) {
  const value = (name) => page.dom.querySelector(`[name=${name}]`)?.getAttribute("value");
  const example = page.dom.querySelector("#nouveau-secret pre").text;
  return { url: value("webhook_url"), secret: value("webhook_secret"), example };
}

async function createSource(kind, name = `Source ${randomUUID()}`) {
  await published();
  await site.db.batch([
    "delete from news_assets",
    "delete from news",
    "delete from webhook_deliveries",
    "delete from webhook_sources",
  ]);
  const form = await browser.get(ADMIN_PAGE);
  return {
    name,
    ...credentialsOn(await browser.submit(form, "create-webhook", { source_name: name, kind })),
  };
}

async function send(url, body, headers = {}) {
  const response = await fetch(url, {
    method: "POST",
    body,
    headers: { "cf-connecting-ip": randomIp(), ...headers },
  });
  const { data, error } = await response.json();
  return `${response.status} ${data?.status ?? error.message}`;
}

function signature(secret, body, { id = randomUUID(), skewSeconds = 0 } = {}) {
  const timestamp = Math.floor(Date.now() / 1000) + skewSeconds;
  const hmac = createHmac("sha256", Buffer.from(secret.slice("whsec_".length), "base64"));
  const digest = hmac.update(`${id}.${timestamp}.${body}`).digest("base64");
  return {
    "webhook-id": id,
    "webhook-timestamp": `${timestamp}`,
    "webhook-signature": `v1,${digest}`,
  };
}

const sendSigned = ({ url, secret }, body, options) =>
  send(url, body, signature(secret, body, options));

async function published() {
  await eventually(async () =>
    expect(await rows(site, "select id from webhook_deliveries where status = 'pending'")).toEqual(
      [],
    ),
  );
  return headlines(await browser.get(TRACKER));
}

async function press(form, rowText) {
  const page = await browser.get(ADMIN_PAGE);
  return browser.submit(page, formInRow(page, rowText, form));
}

describe("signed JSON", () => {
  const BODY = '{"title":"Un fonds est approuvé","url":"https://exemple.fr/a","assets":["link"]}';

  it("feeds the tracker once, however often and however fast it is retried", async () => {
    const source = await createSource("signed", "Veille <b>maison</b>");
    const answers = await Promise.all([1, 2, 3].map(() => sendSigned(source, BODY, { id: "m1" })));
    expect(answers.sort()).toEqual(["200 accepted", "200 duplicate", "200 duplicate"]);
    await rows(site, "update webhook_deliveries set received_at_ms = received_at_ms - 86400000");
    expect(await sendSigned(source, BODY, { id: "m1" })).toBe("200 duplicate");

    expect(await published()).toEqual(["Un fonds est approuvé"]);
    const entry = textOf(await browser.get(`${TRACKER}?asset=LINK`), "article");
    expect(entry).toMatch(/Veille <b>maison<\/b>.*Webhook.*Ton positif/);
    expect((await browser.get(ADMIN_PAGE)).text).toContain("3 renvois ignorés");
    expect(await sendSigned(source, BODY, { id: "m2" })).toBe("200 accepted");
  });

  it("is refused when unsigned, altered, too old or too new, and leaves no trace", async () => {
    const source = await createSource("signed");
    const answers = [
      await send(source.url, BODY),
      await send(source.url, `${BODY} `, signature(source.secret, BODY)),
      await sendSigned(source, BODY, { skewSeconds: -400 }),
      await sendSigned(source, BODY, { skewSeconds: 400 }),
    ];
    for (const answer of answers) expect(answer).toMatch(/^401 Signature refusée/);
    expect(await rows(site, "select id from webhook_deliveries")).toEqual([]);
    expect(await sendSigned(source, BODY, { skewSeconds: -200 })).toBe("200 accepted");
  });

  it.each([
    ["", /^400 .*vide/],
    ['{"title":', /^400 .*JSON valide/],
    ["[]", /^400 .*un objet/],
    ['{"title":" "}', /^400 .*« title »/],
    ['{"title":"a","url":"javascript:1"}', /^400 .*« url »/],
    ['{"title":"a","publishedAt":"hier"}', /^400 .*« publishedAt »/],
    ["a\0b", /^400 .*UTF-8/],
    [`${"[".repeat(7000)}${"]".repeat(7000)}`, /^400 .*imbrication/],
    [`{"title":"${"a".repeat(17_000)}"}`, /^413 /],
  ])("names what is wrong with bad body %#, and takes its correction", async (body, answer) => {
    const source = await createSource("signed");
    expect(await sendSigned(source, body, { id: "m" })).toMatch(answer);
    const corrected = '{"type":"news","data":{"title":"Corrigé [[[[[[[[[["}}';
    expect(await sendSigned(source, corrected, { id: "m" })).toBe("200 accepted");
    expect(await published()).toEqual(["Corrigé [[[[[[[[[["]);
  });
});

describe("a TradingView alert", () => {
  it("is a retry within seconds, and a new alert a minute later", async () => {
    const { url } = await createSource("tradingview");
    const alert = "[1h] SOLUSDT croise 150";
    expect([await send(url, alert), await send(url, alert)]).toEqual([
      "200 accepted",
      "200 duplicate",
    ]);
    await rows(site, "update webhook_deliveries set received_at_ms = received_at_ms - 59000");
    expect(await send(url, alert)).toBe("200 accepted");
    expect(await published()).toEqual([alert, alert]);
  });

  it("may be JSON, of which members see the known fields alone", async () => {
    const { url } = await createSource("tradingview");
    const order =
      '{"ticker":"BINANCE:NEARUSDT.P","action":"buy","price":2.5,"passphrase":"sésame"}';
    expect(await send(url, order)).toBe("200 accepted");
    expect(await send(url, order.slice(0, -1))).toMatch(/^400 /);
    await published();
    const page = await browser.get(`${TRACKER}?asset=NEAR`);
    expect(headlines(page)).toEqual(["BINANCE:NEARUSDT.P · buy · 2.5"]);
    expect(page.html).not.toContain("sésame");
  });

  it("is limited per source, and the log is paged", async () => {
    const { url } = await createSource("tradingview");
    for (let count = 0; count < 27; count++) await send(url, `Alerte ${count}`);
    await rows(site, "update throttles set attempts = 120 where attempts = 27");
    expect(await send(url, "De trop")).toMatch(/^429 /);
    await published();
    const page = await browser.get(`${ADMIN_PAGE}?page=2`);
    expect(textOf(page, "#journal").match(/Alerte \d+(?= Publié)/g)).toEqual([
      "Alerte 1",
      "Alerte 0",
    ]);
  });

  it("with a wrong token slows its sender down, and not the source", async () => {
    const { url } = await createSource("tradingview");
    const from = { "cf-connecting-ip": randomIp() };
    for (let count = 0; count < 30; count++)
      expect(await send(`${url}0`, "a", from)).toMatch(/^401 /);
    expect(await send(`${url}0`, "a", from)).toMatch(/^429 /);
    expect(await send(url, "a", from)).toBe("200 accepted");
  });
});

describe("a secret", () => {
  it("is shown once, and is in no table, log or answer", async () => {
    const { url } = await createSource("tradingview");
    const token = url.split("/").at(-1);
    await send(url, `Mon jeton : ${token}`);
    const wrongMethod = await fetch(url);
    expect(wrongMethod.status).toBe(405);
    await published();
    const places = [
      await dumpDatabase(site),
      (await browser.get(ADMIN_PAGE)).html,
      await wrongMethod.text(),
    ];
    expect([...places, ...site.logs].join()).not.toContain(token);
  });

  it("stops working when replaced or revoked, and the audit log says so", async () => {
    const source = await createSource("signed");
    const renewed = credentialsOn(await press("renew-webhook", source.name));
    expect(await sendSigned(source, '{"title":"a"}')).toMatch(/^401 /);
    expect(await sendSigned(renewed, '{"title":"a"}')).toBe("200 accepted");
    await press("revoke-webhook", source.name);
    expect(await sendSigned(renewed, '{"title":"a"}')).toMatch(/^401 .*révoquée/);
    expect((await browser.get("/admin/security")).text).toMatch(
      /révoqué.*renouvelé.*webhook créée/,
    );
  });
});

it("a replay brings back a withdrawn item, and never doubles one", async () => {
  await send((await createSource("tradingview")).url, "BTC casse son support");
  await published();
  await press("replay-delivery", "BTC casse");
  expect(await published()).toHaveLength(1);
  await press("withdraw-delivery", "BTC casse");
  expect(await published()).toHaveLength(0);
  await press("replay-delivery", "BTC casse");
  expect(await published()).toHaveLength(1);
  expect((await browser.get("/admin/security")).text).toMatch(/rejoué.*retiré.*rejoué/);
});

const hasTools = spawnSync("sh", ["-c", "command -v curl && command -v openssl"]).status === 0;

it.skipIf(!hasTools).each([
  ["tradingview", 0],
  ["signed", 1],
])("the %s examples of the page and of the manual work as they are", async (kind, position) => {
  const { url, secret, example } = await createSource(kind);
  const manual = readFileSync(new URL("../../docs/tracker.md", import.meta.url), "utf8");
  const documented = [...manual.matchAll(/```sh\n(.*?)```/gs)][position][1];
  for (const script of [example, `URL='${url}' SECRET='${secret}'\n${documented}`]) {
    const { stdout } = await promisify(execFile)("sh", ["-c", script], {
      env: { PATH: process.env.PATH },
    });
    expect(JSON.parse(stdout)).toEqual({ data: { status: "accepted" } });
  }
  expect(await published()).toHaveLength(2);
});
