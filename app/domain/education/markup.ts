import { Lexer, type MarkedToken, type Token, type Tokens, type TokensList } from "marked";

type PlainTag = "p" | "h2" | "h3" | "ul" | "ol" | "li" | "blockquote" | "strong" | "em" | "code";

/** A lesson's text, reduced to what we draw. Anything else, HTML included, stays text. */
export type Markup =
  | string
  | { tag: PlainTag; children: Markup[] }
  | { tag: "a"; href: string; children: Markup[] }
  | { tag: "table"; header: Markup[][]; rows: Markup[][][] }
  | { tag: "chart"; name: string };

const CHART_LINE = /^\[graphique\s*:\s*([^\]]*?)\s*\]$/i;
const SAFE_LINK = /^(https:\/\/|\/(?![/\\]))\S*$/;

export const MAX_MARKUP_DEPTH = 12;

class TooDeep extends Error {}

/** The lexer recurses once a level, and a few thousand `>` would overflow the stack. */
class ShallowLexer extends Lexer {
  #depth = 0;

  override blockTokens(text: string, tokens?: Token[], isClipped?: boolean): TokensList {
    return this.#deeper(() => super.blockTokens(text, tokens, isClipped) as TokensList);
  }

  override inlineTokens(text: string, tokens?: Token[]): Token[] {
    return this.#deeper(() => super.inlineTokens(text, tokens));
  }

  #deeper<T>(lex: () => T): T {
    if (++this.#depth > MAX_MARKUP_DEPTH) throw new TooDeep();
    const tokens = lex();
    this.#depth--;
    return tokens;
  }
}

/** Null when quotes, lists or emphasis go deeper than `MAX_MARKUP_DEPTH`. */
export function parseMarkup(markdown: string): Markup[] | null {
  try {
    return convertAll(new ShallowLexer().lex(markdown));
  } catch (error) {
    if (error instanceof TooDeep) return null;
    throw error;
  }
}

/** The names of the charts that a text asks for, known or not. */
export function chartsIn(markup: Markup[]): string[] {
  return markup.flatMap((node) => {
    if (typeof node === "string" || node.tag === "table") return [];
    return node.tag === "chart" ? [node.name] : chartsIn(node.children);
  });
}

function convertAll(tokens: Token[]): Markup[] {
  return (tokens as MarkedToken[]).flatMap(convert);
}

function convert(token: MarkedToken): Markup | Markup[] {
  switch (token.type) {
    case "paragraph": {
      const name = CHART_LINE.exec(token.text.trim())?.[1]?.toLowerCase();
      return name === undefined ? wrap("p", token.tokens) : { tag: "chart", name };
    }
    case "heading":
      return wrap(token.depth <= 2 ? "h2" : "h3", token.tokens);
    case "list":
      return wrap(token.ordered ? "ol" : "ul", token.items);
    case "list_item":
      return wrap("li", token.tokens);
    case "blockquote":
    case "strong":
    case "em":
      return wrap(token.type, token.tokens);
    case "codespan":
      return { tag: "code", children: [token.text] };
    case "link":
      if (!SAFE_LINK.test(token.href)) return token.raw;
      return { tag: "a", href: token.href, children: convertAll(token.tokens) };
    case "table":
      return { tag: "table", header: cells(token.header), rows: token.rows.map(cells) };
    case "text":
      return token.tokens ? convertAll(token.tokens) : bindPunctuation(token.text);
    case "escape":
      return token.text;
    case "space":
      return [];
    default:
      return token.raw;
  }
}

function wrap(tag: PlainTag, tokens: Token[]): Markup {
  return { tag, children: convertAll(tokens) };
}

function cells(row: Tokens.TableCell[]): Markup[][] {
  return row.map(({ tokens }) => convertAll(tokens));
}

/** French typography: no line breaks before a colon or a unit, nor inside a number. */
function bindPunctuation(text: string): string {
  return text.replace(/ (?=[:;?!%€»])|(?<=«) |(?<=\d) (?=\d{3}\b)/g, "\u00a0");
}
