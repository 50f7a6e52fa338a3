import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { buildSeries } from "~/domain/candles/series";
import { StaticChart } from "~/ui/charts/svg/static-chart";
import { ramp, seriesOf } from "../domain/sample-series";
import { register } from "../support/accounts";
import { describeInBrowser, signedIn } from "../support/chromium";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";

const series = seriesOf(ramp(20, 80, 60));

it("joins the labels that share a side of a candle", () => {
  const marker = (label, side) => ({ timeMs: series.openTimeMs[50], label, tone: "accent", side });
  const markers = [marker("1", "above"), marker("2", "below"), marker("3", "above")];
  const content = { series, timeZone: "UTC", lines: [], zones: [], markers };
  const html = renderToStaticMarkup(createElement(StaticChart, { content }));
  expect(html).toContain(">1, 3</text>");
  expect(html).toContain(">2</text>");
});

describeInBrowser("on a phone without JavaScript", () => {
  const site = useSite();

  it("shows every digit of a tiny price on the axis", async () => {
    const tiny = buildSeries("1d", (name) =>
      name === "openTimeMs" ? series[name] : series[name].map((value) => value / 1e7),
    );
    await storeSeries(site, "PEPE-USDT", tiny);
    const page = await signedIn(site, await register(site), { javaScript: false, width: 360 });
    await page.goto("/dashboard/markets/PEPE-USDT");
    const label = page.locator("figure svg text:visible", { hasText: "0,000008000" });
    const [text, axis] = [await label.boundingBox(), await label.locator("..").boundingBox()];
    expect(text.x + text.width).toBeLessThanOrEqual(axis.x + axis.width);
    expect(axis.x + axis.width).toBeLessThanOrEqual(360);
  });
});
