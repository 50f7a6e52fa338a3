import type { Answer, Card } from "~/domain/agent/answer";
import { toParts } from "~/domain/agent/citations";
import type { Fact } from "~/domain/agent/fact";
import { formatFact, printAnswer, printParts } from "./agent/figures";
import { AGENT } from "./agent/messages";
import { SPECIALIST_TEXT } from "./agent/specialists";
import { formatDateTime } from "./format";

export const CONVERSATIONS = {
  titleRequired: "Donnez un titre à cette conversation.",
  renamed: "Conversation renommée",
  deleted: "Conversation supprimée",
  allDeleted: "Historique supprimé",
};

type Turn = { question: string; askedAtMs: number; answer: Answer | null };
type Reader = { timeZone: string; appUrl: string };

/** A question and its answer as plain text, then where each figure came from. */
export function transcribeTurn({ question, askedAtMs, answer }: Turn, reader: Reader): string {
  const asked = `Question du ${formatDateTime(askedAtMs, reader.timeZone)}\n${question}`;
  const blocks = answer ? transcribeAnswer(answer, reader) : ["Sans réponse."];
  return `\n${["————————", asked, ...blocks].join("\n\n")}\n`;
}

function transcribeAnswer(answer: Answer, reader: Reader): string[] {
  const { author, specialist, cards, facts } = answer;
  const by = author.kind === "model" ? `Modèle de langage ${author.model}` : AGENT.builtIn;
  const list = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[title, ...lines].join("\n- ")] : [];
  const print = (text: string): string => printParts(toParts(text, facts), facts, reader.timeZone);
  return [
    `${SPECIALIST_TEXT[specialist].name} (${by})\n${printAnswer(answer, reader.timeZone)}`,
    ...cards.flatMap((card) => list(card.title, linesOf(card, print))),
    ...list(
      "Chiffres et sources",
      facts.map((fact) => describeFact(fact, reader)),
    ),
  ];
}

/** A card of figures has no line of its own: its figures are listed with their sources. */
function linesOf(card: Card, print: (cited: string) => string): string[] {
  switch (card.kind) {
    case "figures":
      return [];
    case "table":
      return [card.columns, ...card.rows.map(({ cells }) => cells.map(print))].map((cells) =>
        cells.join(" | "),
      );
    case "shares":
      return card.shares.map(({ label, share }) => `${label} : ${print(share)}`);
    case "headlines":
      return card.headlines.map(({ title, source }) => `${title} (${source})`);
  }
}

function describeFact(fact: Fact, { timeZone, appUrl }: Reader): string {
  const { label, asset, source, timeMs, isSimulated, href } = fact;
  return [
    `${label}${asset ? ` (${asset})` : ""} : ${formatFact(fact, timeZone)}`,
    isSimulated && "Marché simulé",
    source,
    formatDateTime(timeMs, timeZone),
    href && appUrl + href,
  ]
    .filter(Boolean)
    .join(" · ");
}
