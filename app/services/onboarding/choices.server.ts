import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { EXPERIENCES, RISK_TOLERANCES, SUGGESTED_ASSETS } from "~/domain/accounts/onboarding";
import { currencyField } from "../fields";

export const choicesSchema = z.object({
  experience: z.enum(EXPERIENCES, FIELDS.unknownChoice),
  risk: z.enum(RISK_TOLERANCES, FIELDS.unknownChoice),
  markets: z.array(z.enum(SUGGESTED_ASSETS, FIELDS.unknownChoice)).max(SUGGESTED_ASSETS.length),
  currency: currencyField,
});
