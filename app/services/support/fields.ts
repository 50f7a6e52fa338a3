import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { MAX_MESSAGE_LENGTH } from "~/domain/support/requests";
import { paragraphsField } from "../fields";

export const messageField = paragraphsField(MAX_MESSAGE_LENGTH).min(1, FIELDS.required);

/** A request becomes `answered` by an answer alone. */
export const statusField = z.enum(["open", "closed"], FIELDS.unknownChoice);
