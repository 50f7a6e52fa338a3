import { describe, expect, it } from "vitest";
import { planSteps } from "~/domain/agent/language/plan";
import { understand } from "~/domain/agent/language/understand";
import { describeCalls, readCases } from "../../eval/cases";

const SETTING = {
  listed: new Set(["BTC"]),
  today: { year: 2026, dayOfYear: 40 },
  specialist: null,
};

function plan(...questions: string[]) {
  const { requests, topic } = understand(questions, SETTING);
  return planSteps(requests, topic);
}

describe("the built-in analyst", () => {
  it("picks the tools and assets of the questions that it was written for", () => {
    const misses = readCases("questions").flatMap(({ questions, expected }) => {
      const found = describeCalls(plan(...questions).filter((step) => typeof step !== "string"));
      return found === expected ? [] : [`${questions.join(" >> ")}: ${found}, not ${expected}`];
    });
    expect(misses).toEqual([]);
  });

  it.each([
    ["0,5 btc en euros", { quantity: 0.5, currency: "EUR" }],
    ["Combien d'ETH pour 1 500 € ?", { amount: 1500, currency: "EUR" }],
    ["évolution du btc depuis le début de l'année", { days: 40 }],
    ["ema50 btc 1h", { indicator: "ema", period: 50, timeframe: "1h" }],
    [
      "J'ai 2k, je risque 2 % sur sol, stop à 140,5",
      { capital: 2000, riskPercent: 2, stop: 140.5 },
    ],
    ["préviens-moi si pepe passe sous 0,00000095", { level: 0.00000095, way: "down" }],
    ["alerte btc à 60.000 €", { level: 60_000, currency: "EUR" }],
    ["alerte si eth baisse de 5% en 4h", { percent: 5, way: "down", window: "4h" }],
    ["et si le btc fait -20 % ?", { percent: -20 }],
    ["impôt si je vends la moitié de mes eth", { percent: 50 }],
    ["si l'ether doublait, mon portefeuille ?", { percent: 100 }],
    ["si eth fait x3 j'ai combien", { percent: 200 }],
    ["et si le btc est divisé par 4", { percent: -75 }],
    ["si btc tombe à 50k €, mon portefeuille ?", { price: 50_000, currency: "EUR" }],
    ["des cryptos qui ne bougent pas trop", { screen: "calm" }],
    ["prix du btc le 3 mars >> et sur 7 jours ?", { asset: "BTC", days: 7 }],
    ["mes impôts de l'an dernier", { year: 2025 }],
    ["rsi btc en 4h >> et le macd ?", { asset: "BTC", indicator: "macd", timeframe: "4h" }],
    ["taille de position btc, risque 100 € >> et avec 200 € ?", { risk: 200 }],
    ["prix du btc >> merci >> et sur 7 jours ?", { asset: "BTC", days: 7 }],
  ])("reads the parameters of « %s »", (asked, input) => {
    expect(plan(...asked.split(" >> "))).toMatchObject([{ input }]);
  });

  it.each([
    "cours du btc le 3 mars",
    "rsi eth au 15/06/2024",
    "prix du btc hier",
    "mon portefeuille en 2021",
    "prix du btc >> et il y a 6 mois ?",
    "prix du btc le 3 mars >> et l'eth ?",
  ])("gives no figure of today for « %s »", (asked) => {
    expect(plan(...asked.split(" >> "))).toEqual(["past-date"]);
  });

  it("does not carry a stop over to another asset", () => {
    expect(plan("taille de position btc, risque 100 €, stop 60k", "et sur eth ?")).toEqual([
      { tool: "position_size", input: { asset: "ETH", currency: "EUR", risk: 100 } },
    ]);
  });

  it.each([
    ["Le bitcoin va monter ?", "prediction"],
    ["je dois acheter du sol ?", "advice"],
    ["Quel est le RSI ?", "which-asset"],
    ["perf du btc depuis le 3 mars", "start-date"],
    ["rsi btc en 15 min", "odd-timeframe"],
    ["Qui a gagné le match hier soir à Marseille ?", "off-topic"],
  ])("opens its answer to « %s » with a plain word", (question, remark) => {
    expect(plan(question)[0]).toBe(remark);
  });
});
