import { configureCoercion } from "@conform-to/zod/v4/future";
import type * as z from "zod";
import { parseTypedNumber } from "~/domain/typed-number";
import type { Actor, Context, Member } from "./context.server";
import { explainIssue } from "./explain-issue";
import { authorize, type MemberPolicy, type Policy } from "./policy.server";
import { Refusal } from "./refusal";

type ActorFor<P extends Policy> = P extends MemberPolicy ? Member : Actor;

interface Definition<P extends Policy, S extends z.ZodType, O> {
  policy: P;
  input: S;
  /** Replaces the default refusal of bad input, given a message for each bad key. */
  explainInvalid?(fields: Record<string, string>, error: z.ZodError): Refusal;
  run(ctx: Context<ActorFor<P>>, input: z.output<S>): Promise<O>;
}

export interface Service<S extends z.ZodType, O> {
  (ctx: Context, input: z.input<S>): Promise<O>;
  policy: Policy;
  input: S;
  /** For form fields and query strings, where numbers and ticks are text and `""` is absence. */
  fromText(ctx: Context, input: Record<string, unknown>): Promise<O>;
}

const { coerceFormValue } = configureCoercion({
  type: { number: (text) => parseTypedNumber(text) ?? Number.NaN },
});

/** The only way to make a service: the policy is checked, then the input, then it runs. */
export function defineService<const P extends Policy, S extends z.ZodType, O>(
  definition: Definition<P, S, O>,
): Service<S, O> {
  async function call(ctx: Context, schema: z.ZodType, input: unknown): Promise<O> {
    authorize(ctx.actor, definition.policy);
    const parsed = schema.safeParse(input, { error: explainIssue });
    if (!parsed.success) {
      const fields = byKey(parsed.error);
      throw definition.explainInvalid?.(fields, parsed.error) ?? firstProblem(fields);
    }
    return definition.run(ctx as Context<ActorFor<P>>, parsed.data as z.output<S>);
  }

  return Object.assign((ctx: Context, input: z.input<S>) => call(ctx, definition.input, input), {
    policy: definition.policy,
    input: definition.input,
    fromText: (ctx: Context, input: Record<string, unknown>) =>
      call(ctx, coerceFormValue(definition.input), input),
  });
}

function byKey(error: z.ZodError): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const { path, message } of error.issues) fields[String(path[0] ?? "")] ??= message;
  return fields;
}

function firstProblem(fields: Record<string, string>): Refusal {
  return new Refusal("invalid", Object.values(fields)[0] ?? "", { fields });
}
