import { createHmac, randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { BRANDING } from "~/copy/branding";
import { ERRORS } from "~/copy/errors";
import { WEBHOOK_LIMITS } from "~/domain/intel/webhooks";
import { readBody } from "~/http/read-body.server";
import { FORM_LIMITS } from "~/http/read-form.server";
import { JSON_LIMITS } from "~/http/read-json.server";
import { takesJson } from "~/routes/api/operation.server";
import { OPERATIONS } from "~/routes/api/operations.server";
import { builtHandlers } from "../access/manifest";
import { type Account, registerAs, rows } from "../support/accounts";
import { FakeStripe } from "../support/fakes/stripe";
import { useSite } from "../support/site";
import { some } from "./full-sweep";
import { dataAddress, type Send, type Sending, senderFor, URL_ENCODED } from "./send";

const stripe = new FakeStripe();
const RESEND_WEBHOOK_SECRET = `whsec_${"A".repeat(32)}`;
const site = useSite({ fakes: [stripe], env: { ...stripe.env, RESEND_WEBHOOK_SECRET } });
const actions = (await builtHandlers()).filter(({ kind }) => kind === "action");
const forms = actions.filter(({ intents }) => intents);
let admin: Account;
let send: Send;

beforeAll(async () => {
  admin = await registerAs(site, "admin");
  send = await senderFor(site, admin);
});

type Case = [name: string, sending: Sending, status: number, said: string | RegExp];

async function expectRefusals(address: string, cases: Case[], shared: Sending = {}) {
  const answers = await Promise.all(cases.map(([, one]) => send(address, { ...shared, ...one })));
  for (const [i, [name, , status, said]] of cases.entries()) {
    expect.soft(answers[i], name).toMatchObject({ status, said: matching(said) });
  }
}

const matching = (said) =>
  typeof said === "string" ? expect.stringContaining(said) : expect.stringMatching(said);
const latin1 = (text: string) => Buffer.from(text, "latin1");
const nested = (levels: number) => `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`;

function oversized(limit: number, type?: string): Case[] {
  const body = Buffer.alloc(limit + 1, "a");
  return [
    ["a byte too many, declared", { type, body }, 413, ERRORS.tooLarge(limit)],
    ["the same, streamed", { type, body: new Blob([body]).stream() }, 413, ERRORS.tooLarge(limit)],
  ];
}

const MULTIPART = "multipart/form-data; boundary=x";
const part = (name: string, value: string, fileName?: string) =>
  `--x\r\nContent-Disposition: form-data; name="${name}"${fileName ? `; filename="${fileName}"` : ""}\r\n\r\n${value}\r\n`;
const multipart = (parts: string): Sending => ({ type: MULTIPART, body: latin1(`${parts}--x--`) });

it("leaves out no action but those that read nothing", () => {
  const others = actions.filter(
    ({ intents, access }) => !intents && access !== "api-key" && access !== "webhook",
  );
  expect(others.map(({ pattern }) => pattern).sort()).toEqual([
    "/*",
    "/admin",
    "/admin",
    "/admin/*",
    "/api/*",
    "/dashboard/*",
  ]);
});

describe("a form", () => {
  const { bytes, fields, nameLength } = FORM_LIMITS;
  const badName = ERRORS.badFieldName(nameLength);

  it.each(forms)("of $pattern refuses what no page sends", async ({ path, intents }) => {
    const malformed: Case[] = [
      ["a cut multipart", { type: MULTIPART, body: part("a", "1") }, 400, ERRORS.unreadableForm],
      ["Latin-1 escapes", { body: "a=%E9" }, 400, ERRORS.notUtf8],
      ["a NUL", { body: `intent=${intents[0]}&a=%00` }, 400, ERRORS.holdsNul("a")],
    ];
    const cases: Case[] = [
      ...some(oversized(bytes, URL_ENCODED)),
      ["nested names", { body: `a${"[a]".repeat(5000)}=1` }, 400, badName],
      ...some(malformed),
    ];
    await expectRefusals(dataAddress(path), cases, { type: URL_ENCODED });
  });

  // The test above shows that every form goes through one reader. This one tries the rest of it.
  it.each(["/dashboard/profile", dataAddress("/dashboard/profile")])(
    "names the cause at %s",
    async (address) => {
      const { unreadableForm, notUtf8 } = ERRORS;
      const cases: Case[] = [
        ["too many fields", { body: "a=&".repeat(fields + 1) }, 400, /plus de 1.000 champs/],
        ["a long name", { body: `${"a".repeat(nameLength + 1)}=` }, 400, badName],
        ["JSON", { type: "application/json", body: nested(5000) }, 400, unreadableForm],
        ["no type", { type: undefined, body: latin1("a=1") }, 400, unreadableForm],
        ["no boundary", { type: "multipart/form-data", body: "a" }, 400, unreadableForm],
        ["a part without a name", multipart("--x\r\n\r\na\r\n"), 400, unreadableForm],
        ["Latin-1 bytes", { body: latin1("a=é") }, 400, /pas de l.{1,6}UTF-8/],
        ["a Latin-1 part", multipart(part("a", "é")), 400, notUtf8.slice(-13)],
        ["a file", multipart(part("a", "1", "a.txt")), 400, ERRORS.fileForText("a")],
        ["an unknown form", { body: "intent=constructor" }, 400, /existe pas sur cette page/],
      ];
      await expectRefusals(address, cases, { type: URL_ENCODED });
    },
  );
});

describe("an upload", () => {
  const uploads = forms.filter(({ upload }) => upload);

  it.each(uploads)("to $pattern has a limit of its own", async ({ path, upload }) => {
    const longText = multipart(part("a", "a".repeat(FORM_LIMITS.bytes + 1)));
    const manyFiles = multipart(part(upload.field, "a", "a").repeat(FORM_LIMITS.fields + 1));
    await expectRefusals(dataAddress(path), [
      ...oversized(upload.maxBytes, MULTIPART),
      ["text as long as a file", longText, 413, ERRORS.tooLarge(FORM_LIMITS.bytes)],
      ["too many files", manyFiles, 400, ERRORS.tooManyFields(FORM_LIMITS.fields)],
    ]);
  });

  const JUNK = [
    "",
    "\x89PNG\r\n\x1a\n",
    "\xff\xd8\xff\xe0\xff",
    "RIFF\0\0\0\0WEBP",
    "PK\x03\x04\0",
  ];

  it.each(JUNK)("of a logo that holds %j is refused", async (content) => {
    const body = part("intent", "save-branding") + part("name", "A") + part("colour", "#123456");
    await expectRefusals(dataAddress("/dashboard/settings/branding"), [
      ["logo", multipart(body + part("logo", content, "a.png")), 400, BRANDING.notAnImage],
    ]);
  });

  it.each(["", "PK\x03\x04\0", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "%PDF-1.7\n\0"])(
    "of an export that holds %j is refused, by the page and by the API",
    async (content) => {
      const [{ id }] = await rows(site, "select id from user_portfolios");
      const body = part("intent", "upload-files") + part("portfolio", String(id));
      const answers = [
        await send(`/api/v1/portfolios/${id}/imports`, { body: latin1(content) }),
        await send(
          dataAddress("/dashboard/portfolio-data/import"),
          multipart(body + part("files", content, "a.csv")),
        ),
      ];
      for (const answer of answers) {
        expect.soft(answer).toMatchObject({ status: 422, said: matching(/fichier|classeur/) });
      }
    },
  );
});

describe("a call of the API", () => {
  const addressOf = ({ path }) => `/api/v1${path.replace(/\{\w+\}/g, "x")}`;

  it.each(OPERATIONS.filter(takesJson))("$id refuses bad JSON", async (call) => {
    const { notJsonObject, notUtf8 } = ERRORS;
    const tooDeep = ERRORS.tooDeep(JSON_LIMITS.depth);
    const cases: Case[] = [
      ...oversized(JSON_LIMITS.bytes),
      ["a level too many", { body: nested(JSON_LIMITS.depth + 1) }, 400, tooDeep],
      ["60,000 levels", { body: "[".repeat(60_000) }, 400, tooDeep],
      ["cut short", { body: '{"a":"' }, 400, notJsonObject],
      ["a list", { body: "[]" }, 400, notJsonObject],
      ["Latin-1", { body: latin1('{"a":"é"}') }, 400, notUtf8],
      ["half a character", { body: '{"a":["\\ud83d"]}' }, 400, notUtf8],
      ["a NUL", { body: '{"a":"\\u0000"}' }, 400, ERRORS.holdsNul("a")],
    ];
    await expectRefusals(addressOf(call), cases, { method: call.method });
  });

  it.each(OPERATIONS.filter(({ file }) => file))("$id refuses too large a file", (call) =>
    expectRefusals(addressOf(call), oversized(call.file.maxBytes)),
  );
});

describe("a webhook", () => {
  const nowS = () => Math.floor(Date.now() / 1000);

  function standardSignature(prefix: string, secret: string, body: Buffer) {
    const [id, timeS] = [randomUUID(), nowS()];
    const hmac = createHmac("sha256", Buffer.from(secret.slice("whsec_".length), "base64"));
    const digest = hmac.update(`${id}.${timeS}.`).update(body).digest("base64");
    return {
      [`${prefix}-id`]: id,
      [`${prefix}-timestamp`]: `${timeS}`,
      [`${prefix}-signature`]: `v1,${digest}`,
    };
  }

  /** How to get past each one's signature, so that its reader is what refuses. */
  const SENDERS = {
    "/webhooks/stripe": async () => ({
      limit: 512 * 1024,
      sign(body: Buffer) {
        const timeS = nowS();
        const hmac = createHmac("sha256", stripe.env.STRIPE_WEBHOOK_SECRET);
        const digest = hmac.update(`${timeS}.`).update(body).digest("hex");
        return { "stripe-signature": `t=${timeS},v1=${digest}` };
      },
    }),
    "/webhooks/resend": async () => ({
      limit: 64 * 1024,
      sign: (body) => standardSignature("svix", RESEND_WEBHOOK_SECRET, body),
    }),
    async "/webhooks/intel/:sourceId/:token?"() {
      const form = await admin.browser.get("/admin/intelligence-webhooks");
      const fields = { source_name: "Essai", kind: "signed" };
      const { dom } = await admin.browser.submit(form, "create-webhook", fields);
      const shown = (name) => dom.querySelector(`[name=${name}]`).getAttribute("value");
      return {
        address: new URL(shown("webhook_url")).pathname,
        limit: WEBHOOK_LIMITS.bytes,
        sign: (body) => standardSignature("webhook", shown("webhook_secret"), body),
      };
    },
  };

  const BODIES = [
    '{"type":"',
    "null",
    "[".repeat(16_000),
    nested(2500),
    '{"id":1,"type":[],"title":{},"data":{"to":7,"object":7}}',
  ];

  it.each(actions.filter(({ access }) => access === "webhook"))(
    "at $pattern refuses a bad body, though signed, and a bad signature",
    async ({ pattern }) => {
      const { address = pattern, limit, sign } = await SENDERS[pattern]();
      const signed = BODIES.map(latin1).map(
        (body): Case => [
          `${body.subarray(0, 20)}`,
          { body, headers: sign(body) },
          400,
          /JSON|vide|champ|illisible/,
        ],
      );
      await expectRefusals(address, [...oversized(limit), ...signed]);

      const body = latin1("{}");
      for (const name of Object.keys(sign(body))) {
        const answer = await send(address, { body, headers: { ...sign(body), [name]: "v1,é=,t" } });
        expect(`${answer.status} ${answer.said}`, name).toMatch(/^40[01] .*signature/i);
      }
    },
  );
});

describe("reading a body", () => {
  function endless(headers = {}) {
    const source = {
      pulls: 0,
      pull: (sink) => sink.enqueue(new Uint8Array(100).fill(++source.pulls)),
    };
    const body = new ReadableStream(source, { highWaterMark: 0 });
    return { source, request: { body, headers: new Headers(headers) } };
  }

  it.each([
    ["nothing of one declared too large", { "content-length": "1001" }, 0],
    ["no more than the limit of an endless one", {}, 11],
    ["no more of one that understates its length", { "content-length": "1" }, 11],
  ])("takes %s", async (_, headers, pulls) => {
    const { source, request } = endless(headers);
    await expect(readBody(request, 1000)).rejects.toMatchObject({ code: "too_large" });
    expect(source.pulls).toBe(pulls);
  });

  it("takes one of exactly the limit, and blames the sender for one cut short", async () => {
    expect(await readBody(new Response("abc"), 3)).toEqual(new TextEncoder().encode("abc"));
    const cut = new Response(new ReadableStream({ pull: (sink) => sink.error(new Error("gone")) }));
    await expect(readBody(cut, 3)).rejects.toThrow(ERRORS.cutShort);
  });
});
