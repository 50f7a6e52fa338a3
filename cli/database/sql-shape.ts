import { HranaError } from "./errors";

export type SqlShape = {
  /** The first keyword, in lower case; for `WITH`, that of the statement it introduces. */
  verb: string;
  parameterCount: number;
};

const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--.*|\/\*[\s\S]*?\*\//g;
const PARAMETER = /\?\d*|(?<![\w$])[:@$]\w+/g;

/**
 * What sqld checks and the native driver does not: given two statements the driver runs the
 * first, and given too few arguments it reuses those of the previous run.
 */
export function readSqlShape(sql: string): SqlShape {
  const code = sql
    .replace(QUOTED_OR_COMMENT, (token) => (/^[-/]/.test(token) ? " " : "''"))
    .trim()
    .toLowerCase();
  const keyword = code.match(/\w+/)?.[0];
  if (!keyword)
    throw new HranaError("SQL_NO_STATEMENT", "SQL string does not contain any statement");

  const isTrigger = /^create\s+(temp\w*\s+)?trigger\b/.test(code);
  if ((isTrigger ? /;\s*end\s*;\s*\w/ : /;\s*\w/).test(code)) {
    throw new HranaError("SQL_MANY_STATEMENTS", "SQL string contains more than one statement");
  }

  const write = code.match(/\b(insert|update|delete|replace(?=\s+into))\b/)?.[0];
  const verb = keyword === "with" ? (write ?? "select") : keyword;
  return { verb, parameterCount: countParameters(code) };
}

/** https://sqlite.org/lang_expr.html#varparam */
function countParameters(code: string): number {
  const names = new Set<string>();
  let count = 0;
  for (const parameter of code.match(PARAMETER) ?? []) {
    if (parameter === "?") count += 1;
    else if (parameter.startsWith("?")) count = Math.max(count, Number(parameter.slice(1)));
    else if (!names.has(parameter)) count += 1;
    names.add(parameter);
  }
  return count;
}
