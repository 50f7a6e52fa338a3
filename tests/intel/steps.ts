import { expect, vi } from "vitest";
import { rows } from "../support/accounts";
import { restPriceFeeds } from "../support/live";
import type { Site } from "../support/site";
import type { Page } from "../support/visitor";

export const TRACKER = "/dashboard/intel-tracker";
export const ADMIN_PAGE = "/admin/intelligence-webhooks";

export function eventually<T>(check: () => Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 100 });
}

/** Has cron read this source alone, and returns its row once it has. */
export async function poll(site: Site, id: string) {
  await rows(
    site,
    "update intel_sources set is_enabled = (id = ?), due_at_ms = 0, scan_found = null",
    id,
  );
  await restPriceFeeds(site);
  await site.runCron();
  return eventually(async () => {
    const [source] = await rows(site, "select * from intel_sources where id = ?", id);
    expect(source.scan_found).not.toBeNull();
    return { ...source, failure: JSON.parse(source.failure) };
  });
}

export function headlines(page: Page): string[] {
  return page.dom.querySelectorAll("#actualites h3").map(({ text }) => text);
}

export function textOf(page: Page, selector: string): string {
  return page.dom.querySelector(selector).structuredText.replace(/\s+/g, " ");
}

/** The form of this name in the row that mentions `text`. */
export function formInRow(page: Page, text: string, name: string) {
  const row = page.dom.querySelectorAll("main li").find((each) => each.text.includes(text));
  return row.querySelector(`form[data-form="${name}"]`);
}
