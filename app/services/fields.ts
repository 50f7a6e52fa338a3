import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { isEmailAddress, normalizeEmail } from "~/domain/accounts/email-address";
import { CURRENCIES } from "~/domain/accounts/preferences";
import { PASSWORD_LENGTH } from "~/domain/settings";

/** Control characters, and the marks that reverse the direction of the text around them. */
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export const noInput = z.object({});

export const emailField = z
  .string(FIELDS.emailRequired)
  .overwrite(normalizeEmail)
  .min(1, FIELDS.emailRequired)
  .refine(isEmailAddress, FIELDS.emailInvalid);

/** Its minimum is a setting: see `requireLongEnough`. */
export const passwordField = z
  .string(FIELDS.passwordRequired)
  .max(PASSWORD_LENGTH.max, FIELDS.tooLong(PASSWORD_LENGTH.max));

/** Text on one line, trimmed. Add `.min(1, FIELDS.required)` where blank will not do. */
export function lineField(maxLength: number): z.ZodString {
  return z
    .string(FIELDS.required)
    .overwrite((text) => text.replace(INVISIBLE, " ").replace(/ +/g, " ").trim())
    .max(maxLength, FIELDS.tooLong(maxLength));
}

/** Text that keeps its line breaks and tabs. */
export function paragraphsField(maxLength: number): z.ZodString {
  const keepLayout = (mark: string): string => (mark === "\n" || mark === "\t" ? mark : "");
  return z
    .string(FIELDS.required)
    .overwrite((text) => text.replace(INVISIBLE, keepLayout).trim())
    .max(maxLength, FIELDS.tooLong(maxLength));
}

export const currencyField = z.enum(CURRENCIES, FIELDS.unknownChoice);

export function numberField(min: number, max: number): z.ZodNumber {
  const outOfRange = FIELDS.outOfRange(min, max);
  return z.number(FIELDS.notANumber).min(min, outOfRange).max(max, outOfRange);
}

export function integerField(min: number, max: number): z.ZodNumber {
  return numberField(min, max).int(FIELDS.notAnInteger);
}

/** A browser sends nothing for a box that is not ticked. */
export const checkboxField = z.boolean(FIELDS.unknownChoice).default(false);
