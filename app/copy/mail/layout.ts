import { underBrand } from "~/domain/brand";
import type { Settings } from "~/domain/settings";

interface MailLink {
  label: string;
  url: string;
}

export type MailList = { title: string; items: string[] };

/** Plain text throughout: `renderMail` escapes it. */
export interface MailContent {
  subject: string;
  paragraphs: string[];
  lists?: MailList[];
  button?: MailLink;
  /** Small print: why this mail came, and what to do if it should not have. */
  note: string;
  noteLink?: MailLink;
}

/** RFC 8058: mail clients show their own unsubscribe button for these. */
export function unsubscribeHeaders(url: string): Record<string, string> {
  return { "List-Unsubscribe": `<${url}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" };
}

/** Of a text that someone typed: a blank line parts two paragraphs. */
export function toParagraphs(text: string): string[] {
  return text.split(/\n\s*\n/);
}

export function renderMail(
  written: MailContent,
  { brand, company }: Pick<Settings, "brand" | "company">,
): { subject: string; text: string; html: string } {
  const content = underBrand(brand, written);
  const sender = [brand.name, company.name, company.address].filter(Boolean).join(" · ");
  return {
    subject: content.subject,
    text: asText(content, sender),
    html: asHtml(content, brand.name, sender),
  };
}

function asText(content: MailContent, sender: string): string {
  const { paragraphs, lists = [], button, note, noteLink } = content;
  const bulleted = lists.map(({ title, items }) => [title, ...items].join("\n- "));
  const spell = (link?: MailLink): string[] => (link ? [`${link.label} :\n${link.url}`] : []);
  return [
    "Bonjour,",
    ...paragraphs,
    ...bulleted,
    ...spell(button),
    note,
    ...spell(noteLink),
    sender,
  ].join("\n\n");
}

// Mail clients drop style sheets, hence the inline styles.
const STYLE = {
  body: "margin:0;padding:32px 16px;background:#f3f6fa;color:#101828;font:16px/1.6 -apple-system,'Segoe UI',Helvetica,Arial,sans-serif",
  card: "max-width:520px;margin:0 auto;padding:32px;background:#ffffff;border-radius:12px",
  brand: "margin:0 0 24px;color:#0f766e;font-size:18px;font-weight:700",
  heading: "margin:0 0 16px;font-size:22px;line-height:1.3",
  listTitle: "margin:24px 0 4px;font-size:16px",
  list: "margin:0 0 24px;padding-left:20px",
  button:
    "display:inline-block;padding:12px 20px;background:#0f766e;color:#ffffff;border-radius:8px;font-weight:600;text-decoration:none",
  small: "color:#566377;font-size:13px;overflow-wrap:anywhere",
};

function asHtml(content: MailContent, siteName: string, sender: string): string {
  const { subject, paragraphs, lists = [], button, note, noteLink } = content;
  const blocks = [
    element("p", STYLE.brand, siteName),
    element("h1", STYLE.heading, subject),
    ...["Bonjour,", ...paragraphs].map(
      (paragraph) => `<p>${escapeHtml(paragraph).replaceAll("\n", "<br>")}</p>`,
    ),
    ...lists.flatMap(({ title, items }) => [
      element("h2", STYLE.listTitle, title),
      `<ul style="${STYLE.list}">${items.map((item) => `<li>${escapeHtml(item)}</li>`).join("")}</ul>`,
    ]),
    button && anchor(button, STYLE.button),
    button && element("p", STYLE.small, `Ou copiez cette adresse : ${button.url}`),
    element("p", STYLE.small, note),
    noteLink && anchor(noteLink, STYLE.small),
    element("p", STYLE.small, sender),
  ];
  return `<!doctype html>
<html lang="fr">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="${STYLE.body}"><div style="${STYLE.card}">
${blocks.filter(Boolean).join("\n")}
</div></body>
</html>`;
}

function element(tag: string, style: string, text: string): string {
  return `<${tag} style="${style}">${escapeHtml(text)}</${tag}>`;
}

function anchor({ label, url }: MailLink, style: string): string {
  return `<p><a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a></p>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
