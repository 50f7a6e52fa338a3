import { randomBytes } from "node:crypto";
import { afterEach, beforeAll, expect, it } from "vitest";
import { redact } from "~/domain/redact";
import { ask } from "../agent-model/site";
import { BILLING } from "../billing/scene";
import {
  type Account,
  createKey,
  linkIn,
  newEmail,
  PASSWORD,
  register,
  rows,
  signUp,
} from "../support/accounts";
import { callApi } from "../support/api";
import { FakeModel } from "../support/fakes/model";
import { FakeResend } from "../support/fakes/resend";
import { FakeStripe } from "../support/fakes/stripe";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { DATABASE_URL, databaseLine, Line, writing } from "./line";
import { withResend } from "./scene";

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

const [resend, stripe, model] = [new FakeResend(), new FakeStripe(), new FakeModel()];
const lines = {
  database: databaseLine(() => site.database.url),
  mail: new Line(resend),
  stripe: new Line(stripe),
  model: new Line(model),
};
const APP_SECRET = randomBytes(32).toString("base64url");
const site = useSite({
  databaseUrl: DATABASE_URL,
  env: { APP_SECRET, ...resend.env, ...stripe.env, ...model.env },
  fakes: Object.values(lines),
});
const mailed = withResend(site, resend);
const secrets = [
  APP_SECRET,
  PASSWORD,
  resend.apiKey,
  model.env.AI_API_KEY,
  ...Object.values(stripe.env),
];
let admin: Account;
let key: string;

function eventsOf({ headers }: { headers: Headers }) {
  const logged = site.logs.map((line) => JSON.parse(line));
  const id = headers.get("x-request-id");
  return logged.filter(({ requestId }) => requestId === id).map(({ event }) => event);
}

beforeAll(async () => {
  site.expectErrors(/"level":"error"/);
  admin = await register(mailed);
  key = await createKey(admin);
  const { email, browser } = admin;
  secrets.push(key, email, browser.ip, browser.cookies.vigie_session, site.database.authToken);
});

afterEach(() => {
  for (const line of Object.values(lines)) line.mend();
  for (const line of site.logs) {
    expect(JSON.parse(line)).toMatchObject({
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      level: expect.stringMatching(/^(error|warn)$/),
      event: expect.any(String),
      requestId: expect.stringMatching(UUID),
      message: expect.any(String),
    });
    expect(
      secrets.filter((secret) => line.includes(secret)),
      line,
    ).toEqual([]);
  }
});

it("files a failure under the reference that the page or the call gave", async () => {
  lines.database.cut("down");
  const [page, call] = [
    await admin.browser.get("/dashboard"),
    await callApi(site, key, "/account"),
  ];
  expect(page.text).toContain(`Référence : ${page.headers.get("x-request-id")}`);
  expect(call.body.error.message).toContain(`Référence : ${call.headers.get("x-request-id")}`);
  await expect.poll(() => eventsOf(page)).toHaveLength(1);
  await expect.poll(() => eventsOf(call)).toEqual(["An API call failed"]);
});

it("holds neither what a failed statement was given nor the token of a link", async () => {
  const [browser, email] = [new Visitor(site), newEmail()];
  await signUp(browser, email);
  const link = linkIn(await mailed.waitForMail(email));
  secrets.push(email, link.split(/[/=]/).at(-1) ?? "");
  const confirmation = await browser.get(link);

  await rows(site, "alter table users rename to moved");
  const failed = await callApi(site, key, "/account");
  await rows(site, "alter table moved rename to users");
  await expect.poll(() => eventsOf(failed)).toEqual(["An API call failed"]);
  expect(site.logs.at(-1)).toContain("no such table");

  lines.database.cut("down", writing("update", "users"));
  const page = await browser.submit(confirmation, "confirm-email");
  await expect.poll(() => eventsOf(page)).toEqual(["A form failed"]);
  expect(site.logs.join()).not.toMatch(/params:/);
});

it("holds no key that a service quotes back", async () => {
  for (const line of [lines.mail, lines.stripe, lines.model]) line.cut("quote");
  await signUp(new Visitor(site), newEmail());
  await admin.browser.post(BILLING, { intent: "checkout", plan: "pro" });
  await ask(admin, "Bonjour");
  for (const event of ["Sending a mail", "A call to Stripe", "A call to the language model"]) {
    await expect.poll(() => site.logs.join()).toContain(`${event} failed`);
  }

  lines.database.cut("quote");
  const page = await admin.browser.get("/dashboard");
  await expect.poll(() => eventsOf(page)).toHaveLength(1);
});

it.each([
  ["Refused Bearer abc.def", "Refused Bearer [redacted]"],
  ["No such key: sk_live_51Hx9z", "No such key: [redacted]"],
  ["Expired eyJhbGciOi.eyJleHAi.c2ln", "Expired [redacted]"],
  [
    "POST https://chat.example/hooks/1/abc?x=y failed",
    "POST https://chat.example/[redacted] failed",
  ],
  ["<membre@example.fr> bounced", "<[redacted]example.fr> bounced"],
  [`Bad token 1234:${"aB3".repeat(12)}`, "Bad token 1234:[redacted]"],
])("masks a secret by its shape: %s", (text, masked) => {
  expect(redact(text)).toBe(masked);
});

it("leaves what an operator needs", () => {
  const text = `SQLITE_CONSTRAINT_PRIMARYKEY_OR_UNIQUE on ${crypto.randomUUID()} at index.js:12:3`;
  expect(redact(text)).toBe(text);
});
