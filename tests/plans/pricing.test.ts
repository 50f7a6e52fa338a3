import { expect, it } from "vitest";
import { compareOffers } from "~/content/site/comparison";
import { describeOffers } from "~/content/site/offers";

const cards = (support) =>
  describeOffers(support).map(({ lines }) => lines.map((line) => line.replace(/\s/g, " ")));
const row = (support, label) =>
  compareOffers(support).rows.find((one) => one.label === label)?.values;

it("lists on each card what its plan adds to the one below", () => {
  const [starter, pro, enterprise] = cards({});
  expect(starter).toEqual([
    "Analyses IA quotidiennes (20 par jour)",
    "5 marchés au choix",
    "Alertes en temps réel",
    "Support communautaire",
    "API de base",
  ]);
  expect(pro).toContain("Auto-trading intelligent (fictif)");
  expect(enterprise[0]).toBe("Tout ce que comprend Pro");
  expect(enterprise).not.toContain("API complète");
  expect(row({}, "Bots fictifs")).toEqual([false, "10", "Sans limite"]);
});

it("promises staff only in the operator's words", () => {
  const DELAY = "Délai de réponse du support";
  expect(cards({}).join()).not.toContain("dédié");
  expect(row({}, DELAY)).toBeUndefined();

  const support = { dedicatedHours: "24/7", delay: "2 jours", priorityDelay: "4 heures" };
  expect(cards(support).map((lines) => lines.includes("Support dédié 24/7"))).toEqual([
    false,
    false,
    true,
  ]);
  expect(row(support, DELAY)).toEqual(["2 jours", "4 heures", "4 heures"]);
});
