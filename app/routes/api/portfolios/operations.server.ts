import * as z from "zod";
import { CURRENCIES } from "~/domain/accounts/preferences";
import { toIsoTime } from "~/domain/iso-time";
import { listPortfolios } from "~/services/portfolio/manage.server";
import { readHoldings } from "~/services/portfolio/read.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const currency = z.enum(CURRENCIES);
const figure = z.string().nullable();
const sum = z.object({
  known: z.string().describe("The total of the terms that are known."),
  unknownCount: z.number().describe("How many are not."),
});

const portfolio = z.object({ id: z.string(), name: z.string(), currency, isDefault: z.boolean() });

const holding = z.object({
  asset: z.string(),
  quantity: z.string().describe("Negative where a purchase or a deposit is missing."),
  averageCost: figure.describe("Of one unit, fees included. Null for a currency."),
  value: figure,
  price: figure,
  priceTime: time.nullable(),
  unrealisedGain: figure.describe("Null on simulated prices."),
});

export const portfoliosOperation = defineOperation({
  id: "listPortfolios",
  path: "/portfolios",
  summary: "Your portfolios, the default one first",
  service: listPortfolios,
  reply: z.object({ data: z.array(portfolio) }),
  present: (data) => ({ data }),
});

export const holdingsOperation = defineOperation({
  id: "listHoldings",
  path: "/portfolios/{portfolio}/holdings",
  summary: "What a portfolio holds, largest first. Figures are decimal text, null where unknown",
  service: readHoldings,
  reply: z.object({
    data: z.array(holding),
    currency,
    simulated: z.boolean(),
    totals: z.object({
      value: sum,
      cash: sum,
      fees: sum,
      gains: z.object({ realised: sum, unrealised: sum }).nullable(),
    }),
  }),
  present: ({ holdings, currency, isSimulated, totals }) => ({
    data: holdings.map(({ asset, quantity, averageCost, value, price, unrealised }) => ({
      asset,
      quantity,
      averageCost,
      value,
      price: price?.value ?? null,
      priceTime: price && toIsoTime(price.atMs),
      unrealisedGain: unrealised,
    })),
    currency,
    simulated: isSimulated,
    totals,
  }),
});
