import { ERRORS } from "~/copy/errors";
import { Refusal } from "~/services/refusal";
import { readBody } from "./read-form.server";

const MAX_JSON_BYTES = 64 * 1024;

/** The object that a request holds, whatever its content type. No body is an empty object. */
export async function readJsonObject(request: Request): Promise<Record<string, unknown>> {
  const text = await (await readBody(request, MAX_JSON_BYTES)).text();
  const value = parse(text.trim() || "{}");
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new Refusal("invalid", ERRORS.notJsonObject);
  }
  return value as Record<string, unknown>;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
