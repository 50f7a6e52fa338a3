import { HTMLElement, type Node, parse } from "node-html-parser";

export type Page = {
  status: number;
  url: string;
  /** Pathname and search. */
  path: string;
  headers: Headers;
  /** The body as it came, whatever its type. */
  html: string;
  /** What a reader sees, decoded, with every run of spaces (no-break ones too) as one space. */
  text: string;
  dom: HTMLElement;
  /** Database round trips, from `Server-Timing`; NaN without the header, so no limit passes. */
  roundTrips: number;
};

const INVISIBLE = new Set(["head", "script", "style", "template"]);
const INLINE = new Set(
  "a abbr b code data em i kbd mark small span strong sub sup time".split(" "),
);

export async function readPage(response: Response): Promise<Page> {
  const html = await response.text();
  const { pathname, search } = new URL(response.url);
  const timing = response.headers.get("server-timing") ?? "";
  // `noscript` is left out of the raw-text elements: without JavaScript, its content is markup.
  const parseHtml = () => parse(html, { blockTextElements: { script: true, style: true } });
  // Parsed on demand: many pages are only asked for their status.
  let dom: HTMLElement | undefined;
  let text: string | undefined;
  return {
    status: response.status,
    url: response.url,
    path: pathname + search,
    headers: response.headers,
    html,
    get text() {
      text ??= visibleText(this.dom).replace(/\s+/g, " ").trim();
      return text;
    },
    get dom() {
      dom ??= parseHtml();
      return dom;
    },
    roundTrips: Number(/\bdb;desc="(\d+)"/.exec(timing)?.[1]),
  };
}

function visibleText(node: Node): string {
  if (!(node instanceof HTMLElement)) return node.text.replace(/^<!doctype[^>]*>/i, "");
  const tag = node.rawTagName?.toLowerCase();
  if (INVISIBLE.has(tag) || node.hasAttribute("hidden")) return "";
  const text = node.childNodes.map(visibleText).join("");
  return INLINE.has(tag) ? text : ` ${text} `;
}
