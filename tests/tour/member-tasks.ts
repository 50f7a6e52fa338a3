import { LIMITS_SAVED } from "~/copy/risk/limits";
import { see } from "../support/chromium";
import { follow, keeps, saved, send, shows, type Task, TYPED } from "./moves";

/** By page under `/dashboard`, in order: later tasks use what earlier ones made. */
export const MEMBER_TASKS: Record<string, Task> = {
  async ""(page) {
    await send(page, "ask-agent", { question: "Combien vaut le bitcoin ?" });
    await shows(page, /sans modèle de langage.*USDT/);
  },
  async "ai-agent"(page) {
    await send(page, "ask-agent", { question: `C'est quoi le RSI ? ${TYPED}` });
    await shows(page, "sans modèle de langage");
    await shows(page, TYPED);
  },
  async "conversation-history"(page) {
    await send(page, "search", { search: "COMBIEN vaut" });
    await see(page.locator("main")).not.toContainText("C'est quoi");
    await send(page, "rename-conversation", { title: `Combien vaut ${TYPED}` });
    await shows(page, TYPED);
  },
  async "portfolio-data"(page) {
    await follow(page, "Saisir une opération");
    await send(page, "create-entry", {
      time: "2025-03-03T10:00",
      account: TYPED,
      received_quantity: "0,5",
      received_asset: "BTC",
      sent_quantity: "20 000",
      sent_asset: "EUR",
    });
    await saved(page);
    await shows(page, TYPED);
  },
  async portfolio(page) {
    await send(page, "set-currency");
    await shows(page, /40\s000,00\s€/);
  },
  async risk(page) {
    await shows(page, /Volatilité annuelle/);
    await send(page, "risk-limits", { asset_share: "40" });
    await shows(page, LIMITS_SAVED);
    await page.goto("/dashboard/risk");
    await see(page.locator("main [name=asset_share]")).toHaveValue("40");
  },
  async "intel-tracker"(page) {
    await send(page, "full-scan");
    await shows(page, /Scan terminé/);
  },
  async patterns(page) {
    // Chart patterns are too rare to count on at every hour.
    await page.locator("main [name=kind]").selectOption("candlestick");
    await page.getByRole("button", { name: "Filtrer" }).click();
    await see(page).toHaveURL(/kind=candlestick/);
    await follow(page, "/dashboard/patterns/BTC-USDT/");
    await shows(page, /après frais/);
  },
  async members(page, { email }) {
    await follow(page, "Mon profil");
    await send(page, "join-community", { pseudonym: `Hibou${email.slice(7, 15)}`, bio: TYPED });
    await saved(page);
    await follow(page, "Idées");
    await follow(page, "Publier une idée");
    await send(page, "post-idea", { stop: "1", target: "9 000 000", body: `${TYPED}\nSuite` });
    await shows(page, new RegExp(`En cours.*Hibou${email.slice(7, 15)}.*Suite`, "s"));
  },
  async education(page) {
    await follow(page, "Ce que coûte une perte");
    for (const name of ["150 %", "25 %", "peut être plus profond"]) {
      await page.getByRole("radio", { name }).check();
    }
    await send(page, "quiz");
    await shows(page, /3\sbonnes réponses sur 3/);
    await follow(page, "Refaire le quiz");
    await see(page.getByRole("radio")).toHaveCount(9);
  },
  async settings(page) {
    await send(page, "display", { theme: "light" });
    await see(page.locator("[data-theme=light]")).toBeAttached();
  },
  async profile(page) {
    await send(page, "profile", { first_name: TYPED });
    await keeps(page, "first_name", TYPED);
  },
  async support(page) {
    await follow(page, "Écrire au support");
    await send(page, "open-ticket", { subject: TYPED, message: "Un\nDeux" });
    await shows(page, "En attente du support");
    await shows(page, TYPED);
  },
  async affiliate(page, { email }) {
    const code = `H${email.slice(7, 15)}`.toUpperCase();
    await send(page, "choose-code", { code });
    await shows(page, `?ref=${code}`);
  },
};
