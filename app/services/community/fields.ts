import * as z from "zod";
import { COMMUNITY } from "~/copy/community";
import { FIELDS } from "~/copy/errors";
import { REPORT_REASONS } from "~/domain/community/rules";
import { paragraphsField } from "../fields";

/** An id that makes no sense finds nothing. */
export const postIdField = z.number().int().catch(0);
export const handleField = z.string(COMMUNITY.unknownMember);
export const bodyField = paragraphsField(2000).min(1, FIELDS.required);
export const reasonField = z.enum(REPORT_REASONS, FIELDS.unknownChoice);
export const searchField = z.string().trim().max(100).catch("");
