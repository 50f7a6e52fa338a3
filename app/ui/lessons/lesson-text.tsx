import { createElement, Fragment, type ReactElement, type ReactNode } from "react";
import type { Markup } from "~/domain/education/markup";
import { Cell, HeaderCell, Row, Table, TableHead } from "../table";
import { TextLink } from "../text-link";
import { LessonFigure, type LessonMarket } from "./lesson-figure";

const TAG_CLASSES = {
  p: undefined,
  h2: "pt-4 font-semibold text-ink text-lg tracking-tight",
  h3: "pt-2 font-semibold text-ink",
  ul: "list-disc space-y-2 pl-5 marker:text-faint",
  ol: "list-decimal space-y-2 pl-5 marker:text-faint",
  li: "pl-1",
  blockquote: "border-accent border-l-2 pl-4 text-ink",
  strong: "font-medium text-ink",
  em: undefined,
  code: "rounded-sm bg-raised px-1 text-[0.9em]",
};

type LessonTextProps = { markup: Markup[]; market: LessonMarket | null };

export function LessonText({ markup, market }: LessonTextProps): ReactElement {
  return <div className="space-y-4 text-[0.9375rem]/7 text-muted">{draw(markup, market)}</div>;
}

/** Children are passed one by one, so that they need no keys: their order never changes. */
function draw(nodes: Markup[], market: LessonMarket | null): ReactNode {
  return createElement(Fragment, null, ...nodes.map((node) => drawNode(node, market)));
}

function drawNode(node: Markup, market: LessonMarket | null): ReactNode {
  if (typeof node === "string") return node;
  if (node.tag === "chart") return <LessonFigure name={node.name} market={market} />;
  if (node.tag === "table") return <LessonTable {...node} />;
  const children = draw(node.children, market);
  if (node.tag === "a") return <TextLink to={node.href}>{children}</TextLink>;
  return createElement(node.tag, { className: TAG_CLASSES[node.tag] }, children);
}

function LessonTable({ header, rows }: Extract<Markup, { tag: "table" }>): ReactElement {
  const cells = (row: Markup[][]): ReactNode[] =>
    row.map((cell) => createElement(Cell, { className: "whitespace-normal" }, draw(cell, null)));
  const titles = header.map((cell) =>
    createElement(HeaderCell, { className: "whitespace-normal" }, draw(cell, null)),
  );
  return (
    <div className="rounded-xl border">
      <Table
        label={`Tableau : ${header
          .flat()
          .filter((node) => typeof node === "string")
          .join(", ")}`}
      >
        <TableHead>{createElement(Fragment, null, ...titles)}</TableHead>
        {createElement(
          "tbody",
          null,
          ...rows.map((row) => createElement(Row, null, ...cells(row))),
        )}
      </Table>
    </div>
  );
}
