import { HOUR_MS } from "../../durations";
import { MAX_FILE_BYTES } from "../limits";

/** Files that a member has sent and not yet imported. */
export const MAX_DRAFTS = 20;
export const DRAFT_LIFE_HOURS = 24;

/** All the files of one form, with room for its own markup. */
export const MAX_UPLOAD_BYTES = Math.ceil(MAX_FILE_BYTES / 2 ** 20 + 1) * 2 ** 20;

/** An import that is still staged after this long was cut short. */
export const STAGING_LIFE_MS = HOUR_MS;
