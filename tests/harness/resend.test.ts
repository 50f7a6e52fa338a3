import { Resend } from "resend";
import { expect, it, onTestFinished } from "vitest";
import { FakeResend } from "../support/fakes/resend";
import { startFakeServer } from "../support/fakes/server";

const MAIL = { from: "a@vigie.example", to: "b@vigie.example", subject: "Objet", text: "Texte" };

async function connect(apiKey) {
  const fake = new FakeResend();
  const server = await startFakeServer([fake], expect.fail);
  onTestFinished(server.stop);
  const { emails } = new Resend(apiKey ?? fake.apiKey, { baseUrl: `${server.url}/${fake.host}` });
  return { fake, send: (mail = MAIL) => emails.send(mail, { idempotencyKey: "key" }) };
}

it("sends once for one key, and refuses the key for another mail", async () => {
  const { fake, send } = await connect();
  const { data } = await send();
  expect((await send()).data).toEqual(data);
  expect((await send({ ...MAIL, text: "Autre" })).error.statusCode).toBe(409);
  expect(fake.mails).toEqual([{ ...MAIL, to: [MAIL.to], id: data.id, idempotencyKey: "key" }]);
});

it("refuses a wrong key", async () => {
  const { fake, send } = await connect("re_wrong");
  expect((await send()).error.name).toBe("invalid_api_key");
  expect(fake.mails).toEqual([]);
});

it("fails as scripted, then recovers", async () => {
  const { fake, send } = await connect();
  fake.failNext({ status: 429, retryAfterSeconds: 7 }, { status: 422 }, "lost-answer");
  expect(await send()).toMatchObject({
    error: { name: "rate_limit_exceeded" },
    headers: { "retry-after": "7" },
  });
  expect((await send()).error.statusCode).toBe(422);
  expect(fake.mails).toHaveLength(0);
  expect((await send()).error.statusCode).toBe(500);
  expect(fake.mails).toHaveLength(1);
  expect((await send()).data.id).toBe(fake.mails[0].id);
});
