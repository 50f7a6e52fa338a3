import { expect, it } from "vitest";
import { causeOfStatus, progressAfter } from "~/domain/outgoing-webhooks/delivery";
import { findAddressProblem, isPublicIp } from "~/domain/outgoing-webhooks/destination";
import { TOPIC_RULES } from "~/domain/outgoing-webhooks/topics";
import { DEFAULT_SETTINGS } from "~/domain/settings";

it.each([
  ["https://hooks.example.fr/a?b=c", null],
  ["https://HOOKS.example.fr:443", null],
  ["https://échanges.example.fr", null],
  ["", "not-https"],
  ["hooks.example.fr", "not-https"],
  ["http://hooks.example.fr", "not-https"],
  ["file:///etc/hosts", "not-https"],
  ["https://me:secret@hooks.example.fr", "credentials"],
  ["https://hooks.example.fr@10.0.0.1", "credentials"],
  ["https://10.0.0.1", "ip-address"],
  ["https://127.1", "ip-address"],
  ["https://2130706433", "ip-address"],
  ["https://0x7f000001", "ip-address"],
  ["https://0177.0.0.1", "ip-address"],
  ["https://127.0.0.1.", "ip-address"],
  ["https://%31%32%37.0.0.1", "ip-address"],
  ["https://①②⑦。0。0。1", "ip-address"],
  ["https://10.0.0.1\\@hooks.example.fr", "ip-address"],
  ["https://[::1]", "ip-address"],
  ["https://[::ffff:10.0.0.1]", "ip-address"],
  ["https://[fd00::1]:8443", "ip-address"],
  ["https://hooks.example.fr:8443", "port"],
  ["https://localhost", "local-name"],
  ["https://LOCALHOST.", "local-name"],
  ["https://app.localhost", "local-name"],
  ["https://nas.local.", "local-name"],
  ["https://db.internal", "local-name"],
  ["https://router.home.arpa", "local-name"],
  ["https://intranet", "local-name"],
])("judges the address %s: %s", (address, problem) => {
  expect(findAddressProblem(address)).toBe(problem);
});

it("takes only addresses of the public internet from a lookup", () => {
  const reserved = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 172.31.255.255
    192.0.0.8 192.0.2.1 192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:a00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1
    fc00::1 fe80::1 fec0::1 ff02::1 alias.example.`.split(/\s+/);
  expect(reserved.filter(isPublicIp)).toEqual([]);
  const open = ["93.184.215.14", "172.32.0.1", "100.128.0.1", "2606:4700::1111"];
  expect(open.filter(isPublicIp)).toEqual(open);
});

it("retries what may pass, with growing pauses, until the message is stale", () => {
  const after = (httpStatus, attempts, retryAfterMs = 0) =>
    progressAfter(
      { cause: causeOfStatus(httpStatus), retryAfterMs },
      { attempts, expiresAtMs: 1_800_000 },
      0,
    );
  expect([1, 2, 3, 20].map((n) => after(503, n).dueAtMs)).toEqual([2000, 4000, 8000, 300_000]);
  expect(after(429, 1, 90_000).dueAtMs).toBe(90_000);
  expect(after(429, 1, 3_600_000).status).toBe("expired");
  expect([204, 302, 404, 408].map((code) => after(code, 1).status)).toEqual([
    "sent",
    "failed",
    "failed",
    "pending",
  ]);
});

it("lets orders out locally, and from a deployment only once its operator has said so", () => {
  const { isOpen } = TOPIC_RULES.orders;
  const saying = (allowsOrderWebhooks) => ({
    ...DEFAULT_SETTINGS,
    bots: { ...DEFAULT_SETTINGS.bots, allowsOrderWebhooks },
  });
  expect([isOpen(DEFAULT_SETTINGS, true), isOpen(DEFAULT_SETTINGS, false)]).toEqual([true, false]);
  expect([isOpen(saying(false), true), isOpen(saying(true), false)]).toEqual([false, true]);
});
