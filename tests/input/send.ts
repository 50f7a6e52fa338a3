import { type Account, createKey } from "../support/accounts";
import type { Site } from "../support/site";
import { randomIp } from "../support/visitor";

export const URL_ENCODED = "application/x-www-form-urlencoded";

export type Sending = { method?: string; body?: BodyInit; type?: string; headers?: object };

export type Answer = {
  status: number;
  /** By a 4xx, or by the error toast of a button's form, which goes back to its page. */
  isRefused: boolean;
  /** Every message of a refusal, and the fields that it blames. */
  said: string;
  fields: string[];
};

export type Send = (address: string, sending?: Sending) => Promise<Answer>;

/** Sends any bytes with the account's session and a key of theirs that may write. */
export async function senderFor(site: Site, account: Account): Promise<Send> {
  const authorization = `Bearer ${await createKey(account, "write")}`;
  const cookie = Object.entries(account.browser.cookies)
    .map((pair) => pair.join("="))
    .join("; ");

  return async (address, { body, type, headers, method = body ? "POST" : "GET" } = {}) => {
    const response = await fetch(site.url + address, {
      method,
      body,
      duplex: "half",
      redirect: "manual",
      headers: {
        authorization,
        cookie,
        origin: site.url,
        "accept-encoding": "identity",
        "cf-connecting-ip": randomIp(),
        ...(type && { "content-type": type }),
        ...headers,
      },
    });
    const text = await response.text();
    const { status } = response;
    if (status >= 400) return { status, isRefused: true, ...readRefusal(response, text) };
    const said = errorToast(response);
    return { status, isRefused: said !== "", said, fields: [] };
  };
}

/** Where a page's script sends its forms: the same action, without drawing the page again. */
export function dataAddress(path: string): string {
  return `${path}.data?index`;
}

function errorToast({ headers }: Response): string {
  const cookie = /vigie_flash=([^;]+)/.exec(headers.get("set-cookie") ?? "")?.[1] ?? "{}";
  const { tone, title, description = "" } = JSON.parse(decodeURIComponent(cookie));
  return tone === "error" ? `${title} ${description}` : "";
}

function readRefusal({ headers }: Response, text: string): Pick<Answer, "said" | "fields"> {
  const type = headers.get("content-type") ?? "";
  if (type.includes("json")) {
    const json = JSON.parse(text);
    const { message, fields = {} } = json.error ?? json;
    return { said: message, fields: Object.keys(fields) };
  }
  if (!/turbo|x-script/.test(type)) return { said: text, fields: [] };
  const { data, error } = unflatten(JSON.parse(text.split("\n")[0]));
  const { notice, errors = {}, message, payload = [] } = (error ?? data).data ?? error ?? data;
  const messages = [message, notice?.title, notice?.description, ...Object.values(errors)];
  messages.push(...payload.map(({ cause }) => cause));
  return { said: messages.filter(Boolean).join(" "), fields: Object.keys(errors) };
}

/** Single fetch writes each value once, in a list, and refers to it by its place. */
function unflatten(values, at = 0) {
  const value = values[at];
  if (Array.isArray(value)) {
    if (value[0] === "ErrorResponse") return { data: unflatten(values, value[1]) };
    return value.map((place) => (typeof place === "number" ? unflatten(values, place) : place));
  }
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, place]) => [values[key.slice(1)], unflatten(values, place)]),
  );
}
