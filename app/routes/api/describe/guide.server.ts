import type { CallGuide, Chapter } from "~/content/api/chapter";
import { CHAPTERS, PATH_VALUES } from "~/content/api/chapters";
import { GLOSSARY } from "~/content/api/glossary";
import type { Operation } from "../operation.server";
import { propertiesOf, type Schema, splitInput, toSchema } from "./inputs.server";
import { describeShape, describeType } from "./shapes.server";

export interface GuideField {
  name: string;
  type: string;
  /** « requis », its default, or the variants of the body that take it. */
  use: string;
  meaning: string | undefined;
}

export type GuideCall = Pick<CallGuide, "title" | "note" | "gives"> &
  Required<Pick<Operation, "id" | "method" | "path" | "scope" | "plan">> & {
    fields: GuideField[];
    curl: string;
    reply: string;
  };

export type GuideChapter = Omit<Chapter, "calls"> & { calls: GuideCall[] };

/** The public page's content, from the operations that answer the calls. */
export function describeGuide(origin: string, operations: readonly Operation[]): GuideChapter[] {
  return CHAPTERS.map((chapter) => ({
    ...chapter,
    calls: Object.entries(chapter.calls).flatMap(([id, guide]) =>
      operations.filter((call) => call.id === id).map((call) => describeCall(origin, call, guide)),
    ),
  }));
}

function describeCall(origin: string, call: Operation, guide: CallGuide): GuideCall {
  const { id, method = "GET", path, scope, plan } = call;
  const { title, note, gives, terms } = guide;
  const { parameters, body } = splitInput(call);
  const fields = [
    ...parameters.map(({ name, schema, required }) => describeField(name, schema, required)),
    ...(body ? bodyFields(body) : []),
  ];
  return {
    ...{ id, method, path, scope, plan, title, note, gives },
    fields: fields.map((field) => ({
      ...field,
      meaning: terms?.[field.name] ?? GLOSSARY[field.name],
    })),
    curl: writeCurl(origin, call, guide),
    reply: describeShape(toSchema(call.reply, "output")),
  };
}

type Field = Omit<GuideField, "meaning">;

function describeField(name: string, schema: Schema, isRequired: boolean): Field {
  const fallback = schema.default ? `${JSON.stringify(schema.default)} par défaut` : "";
  return { name, type: describeType(schema), use: isRequired ? "requis" : fallback };
}

/** A body that has one form for each `kind` is shown as one list. */
function bodyFields(body: Schema): Field[] {
  const variants = body.oneOf ?? [body];
  const names = new Set(variants.flatMap((variant) => Object.keys(variant.properties ?? {})));
  return [...names].map((name) => {
    const takers = variants.filter(({ properties = {} }) => name in properties);
    const forms = takers.flatMap((variant) => fieldOf(variant, name));
    const values = forms.flatMap((form) => form.enum ?? []);
    const schema =
      values.length > 0 ? { ...forms[0], enum: values } : { ...forms[0], anyOf: forms };
    const field = describeField(
      name,
      schema,
      takers.every(({ required }) => required?.includes(name)),
    );
    if (takers.length === variants.length) return field;
    const kinds = takers.flatMap((variant) => fieldOf(variant, "kind")).map((kind) => kind.const);
    return { ...field, use: `pour ${kinds.join(", ")}` };
  });
}

function fieldOf(variant: Schema, wanted: string): Schema[] {
  return propertiesOf(variant).flatMap(([name, schema]) => (name === wanted ? [schema] : []));
}

function writeCurl(
  origin: string,
  { method, path, file }: Operation,
  { query, body }: CallGuide,
): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => PATH_VALUES[name] ?? name);
  const search = Object.entries(query ?? {}).map((pair) => pair.join("="));
  const address = `${origin}/api/v1${filled}${query ? `?${search.join("&")}` : ""}`;
  const json =
    body && JSON.stringify(body, null, 2).replaceAll("\n", "\n  ").replaceAll("'", "'\\''");
  return [
    `curl ${method ? `-X ${method} ` : ""}"${address}"`,
    '-H "Authorization: Bearer $VIGIE_KEY"',
    ...(json ? ['-H "Content-Type: application/json"', `-d '${json}'`] : []),
    ...(file ? ["--data-binary @operations.csv"] : []),
  ].join(" \\\n  ");
}
