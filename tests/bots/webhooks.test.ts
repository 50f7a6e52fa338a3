import { beforeAll, beforeEach, expect, it, vi } from "vitest";
import { HOUR_MS } from "~/domain/durations";
import { commit } from "~/services/commit.server";
import { queueWebhooks } from "~/services/outgoing-webhooks/queue-webhook.server";
import { type Account, dumpDatabase, registerAs, rows } from "../support/accounts";
import { FakeReceiver, FakeResolver, PUBLIC_IP } from "../support/fakes/webhook-receiver";
import { useSite } from "../support/site";
import { BOTS_PATH, createBot, enterPosition, openMarket } from "./scene";

const PATH = `${BOTS_PATH}/webhook`;
const resolver = new FakeResolver();
const receiver = new FakeReceiver();
// A request to any other host fails the test.
const site = useSite({ fakes: [resolver, receiver] });

beforeAll(() => openMarket(site));
beforeEach(() => {
  receiver.requests.length = 0;
  resolver.names.set(receiver.host, [PUBLIC_IP]);
  resolver.isDown = false;
});

const secretOn = ({ dom }) => dom.querySelector("[name=webhook_secret]")?.getAttribute("value");

async function press({ browser }: Account, form: string, fields = {}) {
  return browser.submit(await browser.get(PATH), form, fields);
}

async function connected() {
  const member = await registerAs(site, "user");
  return {
    ...member,
    secret: secretOn(await press(member, "connect-webhook", { url: receiver.url })),
  };
}

/** Queues one message for each age, and has cron find them. */
async function queue({ id: userId }: Account, ...agesMs: number[]) {
  const ctx = await site.system();
  const events = agesMs.map((ageMs, n) => ({
    type: "order.placed",
    atMs: ctx.nowMs - ageMs,
    data: { n },
  }));
  await commit(ctx, queueWebhooks(ctx, { userId, topic: "orders" }, events));
  await Promise.all([site.runCron(), site.runCron()]);
}

async function settled({ id }: Account) {
  return vi.waitFor(
    async () => {
      const log = await rows(
        site,
        "select * from webhook_messages where user_id = ? order by seq",
        id,
      );
      expect(log.filter(({ status }) => status === "pending")).toEqual([]);
      return log.map(({ status, cause }) => cause ?? status);
    },
    { timeout: 30_000 },
  );
}

it("refuses an address that is not public, and says why", async () => {
  const member = await registerAs(site, "user");
  resolver.names.set("inside.example.fr", [PUBLIC_IP, "10.0.0.5"]);
  resolver.names.set("inside6.example.fr", [PUBLIC_IP, "fd00::5"]);
  for (const [url, message] of [
    ["http://hooks.example.fr", "commence par https://"],
    ["https://me:secret@hooks.example.fr", "Retirez l'identifiant"],
    ["https://inside.example.fr", "adresse privée ou réservée"],
    ["https://inside6.example.fr", "adresse privée ou réservée"],
    ["https://nowhere.example.fr", "ne mène à aucun serveur"],
  ]) {
    expect((await press(member, "connect-webhook", { url })).text).toContain(message);
  }
  resolver.isDown = true;
  const unchecked = await press(member, "connect-webhook", { url: receiver.url });
  expect(unchecked.text).toContain("le DNS n'a pas répondu");
  expect(await rows(site, "select 1 from webhook_endpoints where user_id = ?", member.id)).toEqual(
    [],
  );
});

it("shows the secret once, stores it sealed, and signs with both after a rotation", async () => {
  const member = await connected();
  expect((await member.browser.get(PATH)).html).not.toMatch(/whsec_|jeton-secret/);
  expect(await dumpDatabase(site)).not.toMatch(/whsec_|jeton-secret/);
  expect((await press(member, "test-webhook")).text).toContain("a accepté le message d'essai");
  expect(receiver.verify(member.secret)).toMatchObject({ type: "test" });

  const renewed = secretOn(await press(member, "rotate-webhook-secret"));
  expect(() => receiver.verify(renewed)).toThrow();
  await press(member, "test-webhook");
  expect(receiver.verify(renewed)).toEqual(receiver.verify(member.secret));

  await rows(site, "update webhook_endpoints set secret_set_at_ms = 0");
  await press(member, "test-webhook");
  expect(receiver.verify(renewed)).toMatchObject({ type: "test" });
  expect(() => receiver.verify(member.secret)).toThrow();
});

it("sends the orders of the bots that ask for it, in order, and retries under one id", async () => {
  const member = await connected();
  const [silent, sending] = [await createBot(member), await createBot(member)];
  const botId = sending.path.split("/").at(-1) as string;
  await enterPosition(site, silent.path.split("/").at(-1) as string);
  await enterPosition(site, botId);
  await member.browser.submit(sending, "configure-bot", { sends_orders: true });

  receiver.answers.push({ status: 503 });
  for (const { path } of [silent, sending]) {
    await member.browser.submit(await member.browser.get(path), "close-bot");
  }
  expect(await settled(member)).toEqual(["sent", "sent"]);
  const exit = { botId, symbol: "BTC-USD", action: "exit", side: "long", reason: "member" };
  expect(receiver.requests.map((_, i) => receiver.verify(member.secret, i))).toMatchObject([
    { type: "order.placed", data: { ...exit, price: 110 } },
    { type: "order.placed" },
    { type: "order.filled", data: exit },
  ]);
  const [first, retry, next] = receiver.requests.map(({ headers }) => headers["webhook-id"]);
  expect([retry === first, next === first]).toEqual([true, false]);
  expect((await member.browser.get(PATH)).text).toMatch(/order.placed ?Remis.+ 2 tentatives/);
});

it("drops what is stale, follows no redirect, and sends the rest once", async () => {
  const member = await connected();
  receiver.answers.push({ status: 307, headers: { location: "https://elsewhere.example.fr/" } });
  await queue(member, HOUR_MS, 0, 0);
  expect(await settled(member)).toEqual(["expired", "redirected", "sent"]);
  expect(receiver.requests.map(({ body }) => JSON.parse(body).data.n)).toEqual([1, 2]);
});

it("sends nothing to a name that has since been pointed at a private address", async () => {
  const member = await connected();
  resolver.names.set(receiver.host, ["192.168.1.10"]);
  await queue(member, 0);
  expect(await settled(member)).toEqual(["private-address"]);
  expect((await press(member, "test-webhook")).text).toContain("L'essai a échoué");
  expect(receiver.requests).toEqual([]);
});

it("sends nothing once the operator has switched order webhooks off", async () => {
  const [member, { browser }] = [await connected(), await registerAs(site, "admin")];
  await browser.submit(await browser.get("/admin/trading-modes"), "allow-webhooks");
  await queue(member, 0);
  expect(await settled(member)).toEqual(["switched-off"]);
  expect((await press(member, "remove-webhook")).text).toContain("n'a pas activé ces webhooks");
  expect(receiver.requests).toEqual([]);
});
