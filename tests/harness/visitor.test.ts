import { expect, it } from "vitest";
import { Visitor } from "../support/visitor";
import { FORM, servePages } from "./pages";

const received = (page) => JSON.parse(page.html);

it("keeps cookies through a redirect, by path, until they are deleted", async () => {
  const cookies = ["session=a=b; Path=/; Max-Age=60", "tab=1; Path=/admin"];
  const site = await servePages({
    "/in": { status: 303, headers: { location: "/admins?x=1", "set-cookie": cookies } },
    "/out": { headers: { "set-cookie": "session=; Path=/; Max-Age=0" } },
  });
  const visitor = new Visitor(site);

  const page = await visitor.post("/in");
  expect(page.path).toBe("/admins?x=1");
  expect(received(page)).toMatchObject({ method: "GET", cookie: "session=a=b" });
  expect(received(await visitor.get("/admin/users")).cookie).toBe("tab=1; session=a=b");
  await visitor.get("/out");
  expect(visitor.cookies).toEqual({ tab: "1" });
  expect((await visitor.get("/in", { follow: false })).status).toBe(303);
});

it("posts with its address and an Origin that a test can remove", async () => {
  const site = await servePages({});
  const visitor = new Visitor(site, { ip: "10.0.0.7" });
  expect(received(await visitor.post("/", { a: ["1", "2"] }))).toMatchObject({
    origin: site.url,
    "cf-connecting-ip": "10.0.0.7",
    body: "a=1&a=2",
  });
  expect(
    received(await visitor.post("/", {}, { headers: { origin: null } })).origin,
  ).toBeUndefined();
});

it("fills in only the fields that a form has", async () => {
  const visitor = new Visitor(await servePages({ "/": { html: FORM } }));
  const page = await visitor.get("/");

  const sent = await visitor.submit(page, "sample", { kept: false, news: true, intent: "drop" });
  const fields = new URLSearchParams(received(sent).body);
  expect(["kept", "news", "intent"].map((name) => fields.getAll(name))).toEqual([
    [],
    ["yes"],
    ["drop"],
  ]);
  await expect(visitor.submit(page, "sample", { frozen: "y" })).rejects.toThrow(
    'no field "frozen"',
  );
  await expect(visitor.submit(page, "other")).rejects.toThrow("Forms: sample");
});

it("reads a page as a person would", async () => {
  const html = `<!DOCTYPE html><html><head><title>Titre</title></head><body><h1>L&#x27;été</h1>
    <p>1&nbsp;<b>2</b><!-- -->3 &lt;b&gt;</p><p hidden>caché</p><script>"x"</script></body></html>`;
  const headers = { "server-timing": 'db;desc="2";dur=4' };
  const page = await new Visitor(await servePages({ "/": { html, headers } })).get("/");
  expect([page.text, page.roundTrips]).toEqual(["L'été 1 23 <b>", 2]);
});
