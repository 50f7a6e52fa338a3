import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { beforeAll, describe, it } from "vitest";
import { PUBLIC_PAGES } from "~/domain/public-pages";
import { findChromium, OFFLINE_FLAGS } from "../tests/support/chromium";
import { freePort } from "../tests/support/ports";
import { useSite } from "../tests/support/site";
import { startCompressingProxy } from "./compressing-proxy";
import { report } from "./report";

const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100, seo: 100 };

describe.skipIf(!findChromium())("Lighthouse, mobile, behind compression", () => {
  const site = useSite({ markets: ["BTC-USDT"] });
  let origin: string;
  let port: number;

  beforeAll(async () => {
    const proxy = await startCompressingProxy(site.url);
    origin = proxy.url;
    // Canonical links must name the address that Lighthouse sees.
    await site.restart({ APP_URL: origin });
    port = await freePort();
    const args = [...OFFLINE_FLAGS, `--remote-debugging-port=${port}`];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    return () => browser.close().finally(proxy.stop);
  });

  it.each(PUBLIC_PAGES)("%s", async (path) => {
    const result = await lighthouse(origin + path, { port, enableErrorReporting: false });
    for (const [name, atLeast] of Object.entries(TARGETS)) {
      report(`${path} ${name}`, 100 * (result?.lhr.categories[name]?.score ?? 0), { atLeast });
    }
  });
});
