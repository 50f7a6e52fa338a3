import { randomInt } from "node:crypto";
import type { HTMLElement } from "node-html-parser";
import { CookieJar } from "./cookie-jar";
import { type Entry, type Fields, fillForm, findForm, toEntries } from "./form";
import { type Page, readPage } from "./page";

export type { Page };

export type VisitOptions = {
  /** Redirects are followed unless this is false. */
  follow?: boolean;
  /** `null` removes a header that would be sent, such as `Origin`. */
  headers?: Record<string, string | null>;
};

type Body = URLSearchParams | FormData;

const MAX_REDIRECTS = 10;

/** A browser without JavaScript. */
export class Visitor {
  readonly ip: string;
  readonly #site: { url: string };
  readonly #jar = new CookieJar();

  constructor(site: { url: string }, { ip = randomIp() }: { ip?: string } = {}) {
    this.#site = site;
    this.ip = ip;
  }

  get cookies(): Record<string, string> {
    return this.#jar.values;
  }

  forget(cookie: string): void {
    this.#jar.store(`${cookie}=; Path=/; Max-Age=0`, "/");
  }

  /** Takes a path, or a whole address on the site such as an emailed link. */
  get(path: string, options: VisitOptions = {}): Promise<Page> {
    return this.#navigate(new URL(path, this.#site.url), undefined, options);
  }

  post(path: string, fields: Fields = {}, options: VisitOptions = {}): Promise<Page> {
    return this.#navigate(new URL(path, this.#site.url), encode(toEntries(fields)), options);
  }

  /** Submits `<form data-form="…">` with its own values, replaced by `fields` where given. */
  async submit(
    page: Page,
    form: string | HTMLElement,
    fields: Fields = {},
    options: VisitOptions = {},
  ): Promise<Page> {
    const element = typeof form === "string" ? findForm(page, form) : form;
    const isMultipart = element.getAttribute("enctype") === "multipart/form-data";
    const body = encode(fillForm(page, element, fields), isMultipart);
    const url = new URL(element.getAttribute("action") ?? "", page.url);
    if (element.getAttribute("method")?.toLowerCase() === "post") {
      return this.#navigate(url, body, options);
    }
    url.search = String(body);
    return this.#navigate(url, undefined, options);
  }

  async #navigate(
    url: URL,
    body: Body | undefined,
    options: VisitOptions,
    hops = 0,
  ): Promise<Page> {
    if (url.origin !== this.#site.url) throw new Error(`${url} is outside the site.`);
    if (hops > MAX_REDIRECTS) throw new Error(`Too many redirects, the last one to ${url}.`);

    const method = body ? "POST" : "GET";
    const headers = this.#headers(url, method, options);
    const response = await fetch(url, { method, headers, body, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) this.#jar.store(cookie, url.pathname);
    const page = await readPage(response);

    const location = response.headers.get("location");
    const isRedirect = [301, 302, 303, 307, 308].includes(page.status);
    if (!location || !isRedirect || options.follow === false) return page;
    const nextBody = page.status >= 307 ? body : undefined;
    return this.#navigate(new URL(location, url), nextBody, options, hops + 1);
  }

  #headers(url: URL, method: string, options: VisitOptions): Headers {
    const headers = new Headers({ accept: "text/html,*/*;q=0.8", "cf-connecting-ip": this.ip });
    const cookie = this.#jar.header(url.pathname);
    if (cookie) headers.set("cookie", cookie);
    if (method === "POST") headers.set("origin", url.origin);
    for (const [name, value] of Object.entries(options.headers ?? {})) {
      if (value === null) headers.delete(name);
      else headers.set(name, value);
    }
    return headers;
  }
}

/** An address of its own keeps one test's attempts from throttling another's. */
export function randomIp(): string {
  return `10.${randomInt(256)}.${randomInt(256)}.${randomInt(1, 255)}`;
}

function encode(
  entries: Entry[],
  isMultipart = entries.some(([, value]) => value instanceof File),
): Body {
  if (!isMultipart) {
    return new URLSearchParams(
      entries.map(([name, value]) => [name, value instanceof File ? value.name : value]),
    );
  }
  const body = new FormData();
  for (const [name, value] of entries) body.append(name, value);
  return body;
}
