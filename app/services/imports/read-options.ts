import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { questionMessage, refusalMessage } from "~/copy/import-reasons";
import { IMPORTS } from "~/copy/imports/messages";
import type { Reading, ReadResult } from "~/domain/imports/reading";
import { lineField } from "../fields";
import { Refusal } from "../refusal";

export const dateOrderField = z.enum(["day-first", "month-first"], FIELDS.unknownChoice).optional();
export const decimalMarkField = z.enum([".", ","], FIELDS.unknownChoice).optional();
export const timeZoneField = lineField(60).optional();
export const accountField = lineField(60).min(1, FIELDS.required).optional();

/** For where no question can be asked. */
export function requireReading(result: ReadResult): Reading {
  if (result.outcome === "read") return result;
  if (result.outcome === "question") {
    throw new Refusal(
      "unprocessable",
      `${questionMessage(result)} ${IMPORTS.howToAnswer[result.ask]}`,
    );
  }
  throw new Refusal("limit" in result ? "too_large" : "unprocessable", refusalMessage(result));
}
