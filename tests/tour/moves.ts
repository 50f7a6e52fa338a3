import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { see } from "../support/chromium";

/** Typed wherever a task takes free text. It must come back as it is. */
export const TYPED = '=1+1 <b id="typed">é</b>';

export type Task = (page: Page, who: { email: string }) => Promise<unknown>;

/** Fills the first such form and sends it. A form in a closed `<details>` is opened first. */
export async function send(page: Page, form: string, fields: Record<string, string> = {}) {
  const element = page
    .locator(form === "search" ? "main form[role=search]" : `main [data-form=${form}]`)
    .first();
  const closed = page.locator("details:not([open])", { has: page.locator(`[data-form=${form}]`) });
  await element.waitFor({ state: "attached" });
  if (!(await element.isVisible())) await closed.first().locator("summary").first().click();
  for (const [name, value] of Object.entries(fields)) {
    const field = element.locator(`[name=${name}]`);
    const isSelect = (await element.locator(`select[name=${name}]`).count()) > 0;
    await (isSelect ? field.selectOption(value) : field.fill(value));
  }
  await element.locator("button[type=submit]").last().click();
}

/** By the link's text, or by the start of its address. */
export async function follow(page: Page, link: string | RegExp) {
  const main = page.locator("main");
  const isAddress = typeof link === "string" && link.startsWith("/");
  const before = page.url();
  await (isAddress ? main.locator(`a[href^="${link}"]`) : main.getByRole("link", { name: link }))
    .filter({ visible: true })
    .first()
    .click();
  await see(page).not.toHaveURL(before);
}

export function shows(page: Page, text: string | RegExp) {
  return see(page.locator("main")).toContainText(text);
}

export async function saved(page: Page) {
  await see(page.locator("[data-toast=success]").first()).toBeVisible();
  await page.reload();
}

export async function keeps(page: Page, name: string, value: string) {
  await saved(page);
  await see(page.locator(`main [name=${name}]`).first()).toHaveValue(value);
}

export async function download(page: Page): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.locator('main a[href*=".csv"]').first().click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}
