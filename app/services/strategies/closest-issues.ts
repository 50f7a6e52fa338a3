import type * as z from "zod";
import { Refusal } from "../refusal";

export type Problem = { path: PropertyKey[]; message: string };

/** When no branch of a union fits, zod blames the whole. This blames within the closest branch. */
export function closestIssues(issue: z.core.$ZodIssue): Problem[] {
  if (issue.code !== "invalid_union") return [issue];
  const isAnotherShape = (branch: z.core.$ZodIssue[]): boolean =>
    branch.some(({ path }) => path.length === 0);
  const closest = issue.errors.find((branch) => !isAnotherShape(branch));
  if (!closest) return [issue];
  return closest
    .flatMap(closestIssues)
    .map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

/** For nested JSON: names each bad value by its whole path, such as `strategy.entry.0.right`. */
export function refuseByPath(error: z.ZodError): Refusal {
  const fields: Record<string, string> = {};
  for (const { path, message } of error.issues.flatMap(closestIssues)) {
    fields[path.join(".")] ??= message;
  }
  const [path, message = ""] = Object.entries(fields)[0] ?? [];
  return new Refusal("invalid", path ? `« ${path} » : ${message}` : message, { fields });
}
