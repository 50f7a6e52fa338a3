import * as z from "zod";
import { TAX } from "~/copy/tax/messages";
import { FIRST_TAX_YEAR } from "~/domain/tax/rates";

export const yearField = z
  .number(TAX.badYear)
  .int(TAX.badYear)
  .min(FIRST_TAX_YEAR, TAX.yearTooEarly)
  .max(2100, TAX.badYear)
  .describe("The year of the sales, in Paris.");
