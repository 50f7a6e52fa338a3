import { propertiesOf, type Schema } from "./inputs.server";

/** Past this many values, a choice is left to `openapi.json`. */
const LONGEST_CHOICE = 16;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "texte",
  number: "nombre",
  integer: "entier",
  boolean: "booléen",
  null: "null",
  array: "liste",
  object: "objet",
};

/** « entier, de 1 à 5000 », « "1h" | "4h" ». */
export function describeType(schema: Schema): string {
  const { type, minimum, maximum } = schema;
  const variants = schema.anyOf ?? schema.oneOf;
  if (variants) return anyOf(variants.map(describeType));
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values && values.length <= LONGEST_CHOICE)
    return anyOf(values.map((value) => JSON.stringify(value)));
  if (schema.format === "date-time") return "date";
  const name = anyOf([type ?? "object"].flat().map((one) => TYPE_NAMES[one] ?? one));
  const isBounded = minimum !== undefined && maximum !== undefined;
  return isBounded ? `${name}, de ${minimum} à ${maximum}` : name;
}

/** A reply, laid out like its JSON with types in place of values. */
export function describeShape(schema: Schema, indent: string = ""): string {
  const { items, additionalProperties: others, required = [] } = schema;
  const variants = schema.anyOf ?? schema.oneOf;
  if (variants) return anyOf(variants.map((variant) => describeShape(variant, indent)));
  if (typeof items === "object" && !Array.isArray(items))
    return `[${describeShape(items, indent)}]`;

  const inner = `${indent}  `;
  const lines = propertiesOf(schema).map(
    ([name, value]) =>
      `${name}${required.includes(name) ? "" : "?"}: ${describeShape(value, inner)}`,
  );
  if (typeof others === "object")
    lines.push(others.type || others.anyOf ? `…: ${describeShape(others, inner)}` : "…");
  if (lines.length === 0) return describeType(schema);
  return `{\n${lines.map((line) => `${inner}${line}\n`).join("")}${indent}}`;
}

function anyOf(texts: string[]): string {
  return [...new Set(texts)].join(" | ");
}
