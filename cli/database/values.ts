import { HranaError } from "./errors";
import type { Value } from "./protocol";

export type SqlValue = null | bigint | number | string | Buffer;

/** Converts every field: the native driver aborts the process on a type it does not know. */
export function decodeValue(value: Value): SqlValue {
  switch (value.type) {
    case "null":
      return null;
    case "integer":
      return BigInt(value.value);
    case "float":
      return Number(value.value);
    case "text":
      return String(value.value);
    case "blob":
      return Buffer.from(value.base64, "base64");
    default:
      throw new HranaError("ARGS_INVALID", "Unknown type of value");
  }
}

export function encodeValue(value: SqlValue): Value {
  if (value === null) return { type: "null" };
  if (typeof value === "bigint") return { type: "integer", value: String(value) };
  if (typeof value === "number") return { type: "float", value };
  if (typeof value === "string") return { type: "text", value };
  return { type: "blob", base64: value.toString("base64") };
}
