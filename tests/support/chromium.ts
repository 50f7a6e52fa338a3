import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, chromium, type Page, expect as playwrightExpect } from "@playwright/test";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { randomIp } from "./visitor";

export type PageOptions = {
  javaScript?: boolean;
  width?: number;
  /** Console errors that the test causes on purpose, such as the status of a missing page. */
  expectErrors?: RegExp;
};

/** The headless shell takes a third less CPU than the whole browser. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
/** Chromium reads one such list, so this one replaces Playwright's and repeats what we need of it. */
const DISABLED_FEATURES = [
  // The address bar of each new profile would start two renderers, and triple the cost of a page.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
  "InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess",
  // These call outside services.
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
  "PreconnectToSearch,Translate",
  // These get in the way of automation.
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding",
  "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
];
export const OFFLINE_FLAGS = [
  `--disable-features=${DISABLED_FEATURES.join()}`,
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
/** What Remix logs when the page goes away while it is looking up the routes of its links. */
const DISCOVERY_CUT_SHORT = "Failed to fetch manifest patches TypeError: Failed to fetch";
const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Playwright's waiting assertions, with a limit that a busy machine does not reach. */
export const see = playwrightExpect.configure({ timeout: 20_000 });

/** Launched by the first `openPage` of a suite, and closed with the suite. */
let browser: Promise<Browser> | undefined;

/** A `describe` whose tests may call `openPage`. */
export function describeInBrowser(name: string, body: () => void): void {
  describe(name, () => {
    if (!findChromium()) return reportMissingChromium(name);
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
    });
    body();
  });
}

/**
 * A page in a new profile, closed when the test ends; `page.goto` takes a path.
 * A console error, an uncaught error or a request to another origin fails the test.
 */
export async function openPage(
  site: { url: string; expectErrors?(pattern: RegExp): void },
  { javaScript = true, width = 1280, expectErrors }: PageOptions = {},
): Promise<Page> {
  // What workerd logs when a browser leaves in the middle of a request, as one that closes may.
  site.expectErrors?.(
    /^Uncaught Error: Network connection lost|^kj::.* disconnected: ::(write|read)/,
  );
  const args = [...OFFLINE_FLAGS, "--disable-gpu"];
  browser ??= chromium.launch({ executablePath: findChromium(), args });
  const context = await (await browser).newContext({
    baseURL: site.url,
    javaScriptEnabled: javaScript,
    viewport: { width, height: 800 },
    locale: "fr-FR",
    timezoneId: "Europe/Paris",
    extraHTTPHeaders: { "CF-Connecting-IP": randomIp() },
  });
  context.setDefaultTimeout(20_000);

  const problems: string[] = [];
  context.on("weberror", (error) => problems.push(`Uncaught: ${error.error().message}`));
  context.on("console", (message) => {
    if (message.type() !== "error" || message.text().startsWith(DISCOVERY_CUT_SHORT)) return;
    problems.push(`${message.text()} (${message.location().url})`);
  });
  // Watched, not intercepted: interception would turn the browser's cache off.
  const noteIfForeign = (url: string) => {
    if (!url.startsWith(`${site.url}/`)) problems.push(`Request to another origin: ${url}`);
  };
  context.on("requestfailed", (request) => noteIfForeign(request.url()));
  context.on("request", (request) => {
    if (new URL(request.url()).hostname === "127.0.0.1") noteIfForeign(request.url());
  });

  onTestFinished(async () => {
    await context.close();
    const unexpected = problems.filter((text) => !expectErrors || text.search(expectErrors) < 0);
    if (unexpected.length > 0) throw new Error(`In the browser:\n${unexpected.join("\n")}`);
  });
  return context.newPage();
}

/** A page that holds the session of an account made with `register`. */
export async function signedIn(
  site: { url: string },
  account: { browser: { cookies: Record<string, string> } },
  options?: PageOptions,
): Promise<Page> {
  const page = await openPage(site, options);
  const value = account.browser.cookies.vigie_session ?? "";
  await page.context().addCookies([{ name: "vigie_session", value, url: site.url }]);
  return page;
}

/** Goes to `path` and waits until React runs the page: Remix then takes over scroll restoration. */
export async function hydrated(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect.poll(() => page.evaluate(() => history.scrollRestoration)).toBe("manual");
}

/** One line for each element that breaks WCAG 2.2 AA. The page needs JavaScript on. */
export async function axeViolations(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    // The other mode opens a second page for the sake of foreign frames, and we have none.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(WCAG_AA)
    .analyze();
  return violations.flatMap(({ id, help, nodes }) =>
    nodes.map(({ target }) => `${id}: ${help} (${target.join(" ")})`),
  );
}

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((dir) => PROGRAMS.map((name) => join(dir, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
}

function reportMissingChromium(suite: string): void {
  const reason = "Chromium was not found on PATH or at CHROMIUM_PATH";
  it("runs in Chromium", ({ skip }) => {
    if (process.env.CI) throw new Error(`${reason}, and CI is set.`);
    // Not `console`, which some reporters silence for a test that did not fail.
    process.stderr.write(`Skipped the browser tests of "${suite}": ${reason}.\n`);
    skip(reason);
  });
}
