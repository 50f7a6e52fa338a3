import { rows } from "../support/accounts";
import type { Site } from "../support/site";
import type { Page } from "../support/visitor";

export function insert(site: Site, table: string, row: Record<string, unknown>) {
  const [names, values] = [Object.keys(row), Object.values(row) as (string | number)[]];
  return rows(site, `insert into ${table} (${names}) values (${names.map(() => "?")})`, ...values);
}

/** Each row of a table as `cell | cell`. */
export function lines(page: Page, label: string): string[] {
  return page.dom.querySelectorAll(`[aria-label="${label}"] tbody tr`).map((row) =>
    row
      .querySelectorAll("td")
      .map((cell) => cell.text.replace(/\s+/g, " ").trim())
      .join(" | "),
  );
}
