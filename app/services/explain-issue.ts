import type * as z from "zod";
import french from "zod/v4/locales/fr.js";
import { FIELDS } from "~/copy/errors";

const { localeError } = french();

const EXPECTED: Partial<Record<string, string>> = {
  string: FIELDS.notText,
  number: FIELDS.notANumber,
  int: FIELDS.notAnInteger,
};

/** For a schema that has no message of its own. Zod's French speaks of « NaN » and « indéfini ». */
export const explainIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "too_big" && issue.origin === "string") {
    return FIELDS.tooLong(Number(issue.maximum));
  }
  if (issue.code !== "invalid_type") return localeError(issue);
  if (issue.input === undefined) return FIELDS.required;
  return EXPECTED[issue.expected] ?? localeError(issue);
};
