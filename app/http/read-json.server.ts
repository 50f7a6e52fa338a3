import { ERRORS } from "~/copy/errors";
import { jsonDepth } from "~/domain/json-depth";
import { Refusal } from "~/services/refusal";
import { readBody } from "./read-body.server";
import { checkField, decodeUtf8 } from "./sound-text";

/** The deepest input, a condition of a backtest's strategy, has five levels. */
export const JSON_LIMITS = { bytes: 64 * 1024, depth: 8 } as const;

/** The object that a request holds, whatever its content type. No body is an empty object. */
export async function readJsonObject(request: Request): Promise<Record<string, unknown>> {
  const text = decodeUtf8(await readBody(request, JSON_LIMITS.bytes));
  if (jsonDepth(text) > JSON_LIMITS.depth) {
    throw new Refusal("invalid", ERRORS.tooDeep(JSON_LIMITS.depth));
  }
  const value = parse(text.trim() || "{}");
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new Refusal("invalid", ERRORS.notJsonObject);
  }
  return value as Record<string, unknown>;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text, (name, value) => {
      checkField(name, value);
      return value;
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return null;
  }
}
