import { ERRORS } from "~/copy/errors";
import { Refusal } from "~/services/refusal";
import { readBody } from "./read-body.server";
import { checkEscapes, decodeUtf8, notUtf8 } from "./sound-text";

export const FORM_LIMITS = {
  /** Far above the longest field, so that a long text gets that field's message and is kept. */
  bytes: 256 * 1024,
  /** The largest grid has 100 rows of 4. */
  fields: 1000,
  nameLength: 64,
} as const;

/** The one field of a route that takes files, and how large its form may be with them. */
export interface Upload {
  field: string;
  maxBytes: number;
}

/** Refuses what no page of ours could have sent. */
export async function readForm(request: Request, upload?: Upload): Promise<FormData> {
  const type = request.headers.get("Content-Type") ?? "";
  const isMultipart = /^multipart\/form-data/i.test(type);
  const body = await readBody(request, isMultipart && upload ? upload.maxBytes : FORM_LIMITS.bytes);
  const form = await parse(body, type);
  if (!isMultipart) checkEscapes(decodeUtf8(body));

  let count = 0;
  let textLength = 0;
  for (const [name, value] of form) {
    if (++count > FORM_LIMITS.fields) throw invalid(ERRORS.tooManyFields(FORM_LIMITS.fields));
    if (!isFlatName(name)) throw invalid(ERRORS.badFieldName(FORM_LIMITS.nameLength));
    if (typeof value !== "string") {
      if (name !== upload?.field) throw invalid(ERRORS.fileForText(name));
      continue;
    }
    // The parser has already replaced the bad bytes, which cannot be told from those of a file.
    if (isMultipart && value.includes("\uFFFD")) throw notUtf8();
    textLength += value.length;
  }
  if (textLength > FORM_LIMITS.bytes) {
    throw new Refusal("too_large", ERRORS.tooLarge(FORM_LIMITS.bytes));
  }
  return form;
}

async function parse(body: BodyInit, type: string): Promise<FormData> {
  try {
    return await new Response(body, { headers: { "Content-Type": type } }).formData();
  } catch {
    throw invalid(ERRORS.unreadableForm);
  }
}

/** A list repeats its name. `markets[0]` would be dropped without a word. */
function isFlatName(name: string): boolean {
  return name.length <= FORM_LIMITS.nameLength && !name.includes("[");
}

function invalid(message: string): Refusal {
  return new Refusal("invalid", message);
}
