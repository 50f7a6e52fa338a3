import { expect } from "vitest";
import { see } from "../support/chromium";
import { download, follow, keeps, saved, send, shows, type Task, TYPED } from "./moves";

/** By page under `/admin`, in order, after a member has done their own tasks. */
export const ADMIN_TASKS: Record<string, Task> = {
  async dashboard(page) {
    await page.getByLabel("À traiter").locator('a[href^="/admin/notifications"]').first().click();
    await shows(page, TYPED);
  },
  async notifications(page) {
    await follow(page, "/admin/notifications/tickets/");
    await send(page, "reply", { message: `${TYPED}\nRéponse` });
    await shows(page, /Réponse/);
    await saved(page);
  },
  async users(page, { email }) {
    await send(page, "search", { search: email });
    await see(page.locator("[data-form=grant-plan]")).toHaveCount(1);
    await page.getByRole("button", { name: `Attribuer le rôle Modérateur à ${email}` }).click();
    await see(
      page.getByRole("button", { name: `Retirer le rôle Modérateur à ${email}` }),
    ).toBeVisible();
  },
  async security(page, { email }) {
    await send(page, "search", { search: email });
    await see(page).toHaveURL(/search=/);
    await shows(page, "Rôle attribué");
  },
  async "ai-agents"(page, { email }) {
    await follow(page, "/admin/ai-agents/guardian-risk");
    await send(page, "instructions", { text: `${TYPED}\n${email}` });
    await keeps(page, "text", `${TYPED}\n${email}`);
  },
  async education(page) {
    await send(page, "create-course", { title: TYPED, summary: "Résumé" });
    await send(page, "add-lesson", { title: "Début" });
    await send(page, "save-lesson", { body: `**Gras** ${TYPED}` });
    await see(page.locator("main strong")).toHaveText("Gras");
    await follow(page, TYPED);
    await send(page, "publish-course");
    await shows(page, "Publiée");
  },
  async "trading-modes"(page) {
    await send(page, "prudent-mode", { max_exposure: "12" });
    await keeps(page, "max_exposure", "12");
  },
  async affiliate(page) {
    await follow(page, "/admin/affiliate/rates");
    await send(page, "commission-terms", { rate_percent: "25" });
    await keeps(page, "rate_percent", "25");
  },
  async settings(page) {
    await send(page, "company-settings", { name: TYPED });
    await saved(page);
    await see(page.locator("[data-form=company-settings] [name=name]")).toHaveValue(TYPED);
  },
  async database(page) {
    await send(page, "measure");
    await saved(page);
    await shows(page, "candle_chunks");
  },
  async analytics(page) {
    await send(page, "measure");
    await saved(page);
    expect(await download(page)).toMatch(/;[1-9]/);
  },
  async finances(page) {
    expect(await download(page)).toMatch(/TVA.*\r\n\d{4}-\d\d;/);
  },
  async reports(page) {
    await follow(page, "Usage");
    await shows(page, "Rapport « Usage »");
    expect(await download(page)).toMatch(/;[1-9]/);
  },
  async "intelligence-webhooks"(page, { email }) {
    await send(page, "create-webhook", { source_name: `${email.slice(7, 15)} ${TYPED}` });
    await shows(page, `${email.slice(7, 15)} ${TYPED}`);
  },
};
