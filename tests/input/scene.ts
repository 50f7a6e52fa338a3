import { matchRoutes } from "@remix-run/react";
import type { HTMLElement } from "node-html-parser";
import { parseTypedNumber } from "~/domain/typed-number";
import type { Handler } from "../access/manifest";
import { type Account, PASSWORD, rows } from "../support/accounts";
import { type Entry, type Fields, fillForm, findForm } from "../support/form";
import type { Site } from "../support/site";
import { type Page, Visitor } from "../support/visitor";

/** What the site's own pages show of a route. */
export type Seen = {
  /** With a real value in each parameter. */
  path?: string;
  query: Map<string, string>;
  /** By intent: what a member would send, having filled in each empty field. */
  forms: Map<string, Entry[]>;
};

/** What the demonstration account lacks, as page and form. Each adds pages or forms. */
const CREATIONS = [
  ["/contact", "contact"],
  ["/dashboard/support/tickets", "open-ticket"],
  ["/dashboard/members/me", "join-community"],
  ["/dashboard/members/new", "post-idea"],
  ["/dashboard/portfolio-data/portfolios", "create-portfolio"],
  ["/dashboard/portfolio-data/import", "upload-files"],
  ["/dashboard/settings/branding", "save-branding"],
  ["/admin/notifications/campaigns", "create-campaign"],
  ["/admin/notifications/announcements", "draft-announcement"],
  ["/admin/intelligence-webhooks", "create-webhook"],
];

const BY_TYPE = {
  text: "essai",
  email: "essai@example.fr",
  password: PASSWORD,
  date: "2025-01-15",
};

/** Where the type of a field does not tell what it takes. `""` leaves it empty. */
const BY_NAME: [RegExp, string | File][] = [
  [/^(entry|level|capital|cash|.*quantity)$/, "100"],
  [/^(risk|line\d+)$/, "1"],
  [/asset$/, "BTC"],
  [/^iban$/, "FR14 2004 1010 0505 0001 3M02 606"],
  [/^(link_.*|(prompt|choices|answer|explanation)\d)$/, ""],
  [/^files$/, new File(["Quand;Jeton;Combien\n2024-04-09;BTC;1"], "a.csv")],
];

/** The demonstration account, made an admin, so that no role or plan turns a request away. */
export async function furnishedAdmin(site: Site): Promise<Account> {
  const browser = new Visitor(site);
  await browser.post("/demo");
  const [{ id, email }] = await rows(site, "select id, email from users");
  await site.db.batch([
    "update users set demo_ends_at_ms = null",
    "update user_roles set role = 'admin'",
  ]);
  for (const [path, intent] of CREATIONS) {
    const page = await browser.get(path);
    const form = findForm(page, intent);
    const { status, text } = await browser.submit(page, form, answers(form));
    if (status !== 200) throw new Error(`${intent} answered ${status}: ${text}`);
  }
  return { id: String(id), email: String(email), browser };
}

/** Opens each page once, following links for those whose address has parameters. */
export async function walk(
  site: Site,
  { browser }: Account,
  handlers: Handler[],
): Promise<Map<string, Seen>> {
  const seen = new Map<string, Seen>(
    handlers.map(({ pattern }) => [pattern, { query: new Map(), forms: new Map() }]),
  );
  const table = [...seen.keys()].map((path) => ({ path }));
  const queue: string[] = [];

  function note(address: string, from = site.url): Seen | undefined {
    const { origin, pathname, search, searchParams } = new URL(address, from);
    if (origin !== site.url) return undefined;
    const route = seen.get(matchRoutes(table, pathname)[0].route.path);
    if (!route.path) queue.push(pathname + search);
    route.path ??= pathname;
    for (const [name, value] of searchParams) route.query.set(name, value);
    return route;
  }

  function read(page: Page): void {
    for (const link of page.dom.querySelectorAll("a[href]")) note(link.attributes.href, page.url);
    for (const form of page.dom.querySelectorAll("form")) {
      const route = note(form.getAttribute("action") ?? "", page.url);
      const entries = fillForm(page, form, answers(form));
      const intent = form.getAttribute("data-form");
      if (form.getAttribute("method") !== "post") {
        for (const [name, value] of entries) route.query.set(name, String(value));
      } else if (!route.forms.has(intent)) route.forms.set(intent, entries);
    }
  }

  for (const { path } of table) if (!/[:*]/.test(path)) note(path);
  for (const address of queue) {
    // A member is sent away from the pages that sign in.
    const asMember = await browser.get(address, { follow: false });
    const isAway = asMember.headers.has("location") && !/^\/(dashboard|admin)/.test(address);
    read(isAway ? await new Visitor(site).get(address, { follow: false }) : asMember);
  }
  return seen;
}

/** A sound value for each empty field, so that the one bad value is what the service meets. */
function answers(form: HTMLElement): Fields {
  const fields: Fields = {};
  for (const field of form.querySelectorAll("input[name], textarea[name], select[name]")) {
    if (field.closest("[aria-hidden], [hidden], [disabled]")) continue;
    const value = answerTo(field, form);
    if (value) fields[field.attributes.name] = value;
  }
  const market = form.querySelector("[name=symbol] option")?.text.split("·")[1];
  const price = market ? parseTypedNumber(market) : 100;
  if ("stop" in fields) fields.stop = Math.round(price * 0.9);
  if ("stop" in fields && "target" in fields) fields.target = Math.round(price * 1.1);
  return fields;
}

function answerTo(field: HTMLElement, form: HTMLElement): Fields[string] | undefined {
  const { name, type = "text", value } = field.attributes;
  if (field.tagName === "SELECT") {
    const isRequired = field.hasAttribute("required") || /^(target|asset)$/.test(name);
    return isRequired ? field.querySelectorAll("option").at(-1)?.attributes.value : undefined;
  }
  if (type === "radio") return form.querySelector(`[name=${name}][checked]`) ? undefined : value;
  if (type === "checkbox") return !value || value === "on";
  if (type === "hidden" || value || field.text.trim()) return undefined;
  const named = BY_NAME.find(([names]) => names.test(name))?.[1];
  return named ?? (type === "text" && field.hasAttribute("inputmode") ? "1" : BY_TYPE[type]);
}
