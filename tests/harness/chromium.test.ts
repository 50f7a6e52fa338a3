import { expect, it } from "vitest";
import { axeViolations, describeInBrowser, openPage } from "../support/chromium";
import { Visitor } from "../support/visitor";
import { FORM, servePages } from "./pages";

async function visit(html, options) {
  const site = await servePages({ "/": { html } });
  const page = await openPage(site, options);
  await page.goto("/");
  return { site, page };
}

describeInBrowser("the browser harness", () => {
  it.each([true, false])("opens a page with javaScript: %s", async (javaScript) => {
    const { page } = await visit("<script>document.title = innerWidth</script>", {
      javaScript,
      width: 360,
    });
    expect(await page.title()).toBe(javaScript ? "360" : "");
  });

  it("submits the same fields as a Visitor", async () => {
    const { site, page } = await visit(FORM, { javaScript: false });
    await page.press("[name=email]", "Enter");
    await page.waitForURL("/echo");

    const visitor = new Visitor(site);
    const sent = await visitor.submit(await visitor.get("/"), "sample");
    expect(JSON.parse(sent.html).body).toBe(JSON.parse(await page.innerText("body")).body);
  });

  it("names what axe finds", async () => {
    const { page } = await visit('<html lang="fr"><title>Titre</title><input id="bare">');
    expect(await axeViolations(page)).toEqual([expect.stringMatching(/^label: .*#bare/)]);
  });

  it.fails("fails on a console error", () => visit('<script>console.error("x")</script>'));

  it.fails("fails on an uncaught error", () => visit("<script>missing()</script>"));

  it.fails("fails on a request to another origin", async () => {
    const other = await servePages({});
    await visit(`<img src="${other.url}">`, { expectErrors: /Failed to load/ });
  });
});
