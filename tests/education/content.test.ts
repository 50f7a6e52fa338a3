import { describe, expect, it } from "vitest";
import { SHIPPED_COURSES } from "~/content/courses/shipped";
import { formatNumber } from "~/copy/format";
import { isLessonChart } from "~/domain/education/charts";
import { chartsIn, parseMarkup } from "~/domain/education/markup";
import { Decimal } from "~/domain/ledger/decimal";
import { afterPurchase, fillColumn, NO_BASIS } from "~/domain/tax/form-2086";
import { EXEMPTION_EUROS, rateOf } from "~/domain/tax/rates";
import { quantityForRisk } from "~/domain/ticket/size";

const lessons = [...SHIPPED_COURSES.values()].flatMap((course) => course.lessons);
const textOf = (id) => lessons.find((lesson) => lesson.id === id).body;
const french = (value, decimals?) => formatNumber(Number(value), { decimals }).replace(/\s/g, " ");
const d = (value) => new Decimal(value);

it.each(lessons)("$id has a sound quiz, and asks for charts that exist", ({ body, quiz }) => {
  expect(chartsIn(parseMarkup(body)).filter((name) => !isLessonChart(name))).toEqual([]);
  expect(quiz.length).toBeGreaterThanOrEqual(3);
  for (const { choices, answer } of quiz) expect(choices[answer]).toBeDefined();
});

describe("the worked examples", () => {
  it("of the tax course agree with form 2086", () => {
    const sell = (basis, portfolioValue, price, fees = 0) =>
      fillColumn(basis, {
        keptValue: d(portfolioValue - price),
        receivedValue: d(0),
        price: d(price),
        fees: d(fees),
        soulte: d(0),
      });
    const bought = afterPurchase(NO_BASIS, d(4000));
    const first = sell(bought, 10_000, 2500);
    for (const { column } of [
      first,
      sell(first.after, 6000, 6000),
      sell(bought, 10_000, 2500, 25),
    ]) {
      expect(textOf("calcul-de-la-plus-value")).toContain(`**${french(column[224])} €**`);
    }
    expect(textOf("operations-imposables")).toContain(`seuil de ${EXEMPTION_EUROS} €`);
    for (const year of [2024, 2026]) {
      const total = french(d(rateOf(year).total).times(100));
      expect(textOf("declarer")).toMatch(new RegExp(`${year} \\|.*\\| ${total} % \\|`));
    }
  });

  it("of position size agree with the ticket", () => {
    const trade = { side: "buy", entry: d(60_000), feeRate: d("0.004") };
    const quantity = quantityForRisk(trade, d(57_000), d(200));
    expect(textOf("taille-de-position")).toContain(`**${french(quantity, 5)} BTC**`);
  });

  it("of fees and losing streaks add up", () => {
    expect(textOf("ordres-et-frais")).toContain(`${french(1000 * 0.996 ** 2)} €`);
    expect(textOf("ordres-et-frais")).toContain(`environ ${french(1000 * 0.996 ** 100, 0)} €`);
    expect(textOf("taille-de-position")).toContain(`${french(100 - 100 * 0.99 ** 10, 1)} % du`);
    expect(textOf("pertes")).toContain(`| 80 % | ${french(100 / 0.2 - 100)} % |`);
  });
});

it.each([
  "<script>alert(1)</script>",
  "![x](https://ailleurs.example/x.png)",
  "[x](javascript:alert(1))",
  "[x](//ailleurs.example)",
])("keeps %s as text", (typed) => {
  const [node] = parseMarkup(typed);
  expect(node.children ?? [node]).toEqual([typed]);
});
