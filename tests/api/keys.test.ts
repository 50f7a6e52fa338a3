import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { API_KEYS } from "~/copy/members";
import { identifyByKey } from "~/services/identity/identify-key.server";
import { authorize } from "~/services/policy.server";
import { createKey, dumpDatabase, registerAs, rows } from "../support/accounts";
import { callApi } from "../support/api";
import { useSite } from "../support/site";

const site = useSite({ markets: ["BTC-USDT"] });
const KEYS_PAGE = "/dashboard/settings/api";
const call = (key) => callApi(site, key, "/markets/BTC-USDT/candles?limit=1");

it("shows a key once and keeps only its hash", async () => {
  const member = await registerAs(site, "user");
  const key = await createKey(member);
  expect((await call(key)).body).toMatchObject({ source: "simulation", simulated: true });
  expect((await member.browser.get(KEYS_PAGE)).html).not.toContain(key);
  expect(await dumpDatabase(site)).not.toContain(key.slice(3));
  expect(await rows(site, "select hash from api_keys where user_id = ?", member.id)).toEqual([
    { hash: createHash("sha256").update(key).digest("hex") },
  ]);
});

it.each([null, "vg_inconnue"])("answers 401 to the key %s", async (key) => {
  const { status, body } = await call(key);
  expect([status, body.error.code]).toEqual([401, "unauthenticated"]);
});

it("lets a write key read, and no read key write", async () => {
  const member = await registerAs(site, "user");
  const [read, write] = [await createKey(member), await createKey(member, "write")];
  expect((await call(write)).status).toBe(200);

  const writeWith = async (key) => {
    const { actor } = await identifyByKey(await site.system(), key);
    authorize(actor, { role: "member", plan: "any", scope: "write" });
  };
  await expect(writeWith(read)).rejects.toThrow("lecture seule");
  await expect(writeWith(write)).resolves.toBeUndefined();
});

it("lets only its owner revoke a key", async () => {
  const [owner, other] = [await registerAs(site, "user"), await registerAs(site, "admin")];
  const key = await createKey(owner);
  const page = await owner.browser.get(KEYS_PAGE);
  const keyId = page.dom.querySelector("[name=key_id]").getAttribute("value");

  const refusal = async (id) => {
    const { status, text } = await other.browser.post(KEYS_PAGE, {
      intent: "revoke-api-key",
      key_id: id,
    });
    return { status, text };
  };
  const forOthersKey = await refusal(keyId);
  expect(forOthersKey.text).toContain(API_KEYS.unknown);
  expect(forOthersKey).toEqual(await refusal("no-such-key"));
  expect((await call(key)).status).toBe(200);

  await owner.browser.submit(page, "revoke-api-key");
  expect((await call(key)).status).toBe(401);
});

it("stops answering when the trial ends", async () => {
  const member = await registerAs(site, "user");
  const key = await createKey(member);
  await rows(site, "update entitlements set ends_at_ms = 1 where user_id = ?", member.id);
  const { status, body } = await call(key);
  expect([status, body.error.code]).toEqual([403, "plan_required"]);
});
