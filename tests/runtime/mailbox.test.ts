import { Request } from "miniflare";
import { describe, expect, it } from "vitest";
import { Mailbox } from "../../cli/runtime/mailbox";
import { temporaryFolder } from "../support/folders";
import { useSite } from "../support/site";
import { PROBE } from "./probe";

function mail(id, to = "member@vigie.example") {
  return { id, to, subject: `Objet ${id}`, text: "Été", html: "<p>Été</p>", headers: { A: "b" } };
}

describe("the MAILBOX binding", () => {
  const site = useSite({ scriptPath: PROBE });
  const send = (body) =>
    fetch(`${site.url}/mailbox`, { method: "POST", body: JSON.stringify(body) });
  const list = async () => (await fetch(`${site.url}/mailbox`)).json();

  it("keeps each mail once, newest first, across a restart", async () => {
    for (const id of ["1", "2", "1"]) expect((await send(mail(id))).status).toBe(200);
    await site.restart();
    const receivedAtMs = expect.any(Number);
    expect(await list()).toEqual([
      { ...mail("2"), receivedAtMs },
      { ...mail("1"), receivedAtMs },
    ]);
  });

  it("refuses what is not a mail", async () => {
    for (const body of [null, { id: "3" }]) expect((await send(body)).status).toBe(400);
  });

  it("lets a test wait for a number of mails", async () => {
    await send(mail("4", "other@vigie.example"));
    const second = site.waitForMail("other@vigie.example", /Objet/, { count: 2 });
    await send(mail("5", "other@vigie.example"));
    expect((await second).id).toBe("5");
  });
});

it("keeps the last thousand mails", async () => {
  const mailbox = new Mailbox(temporaryFolder());
  for (let id = 1; id <= 1002; id++) {
    const body = JSON.stringify(mail(String(id)));
    await mailbox.fetch(new Request("https://mailbox/", { method: "POST", body }));
  }
  const ids = mailbox.list().map(({ id }) => id);
  mailbox.close();
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([1000, "1002", "3"]);
});
