import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { TONE_NAMES } from "~/copy/intel/assessment";
import type { Card as CardData, Headline } from "~/domain/agent/answer";
import type { Fact } from "~/domain/agent/fact";
import { Badge } from "../badge";
import { Card, CardBody, CardHeader } from "../card";
import { ShareBars } from "../charts/share-bars";
import { Cell, HeaderCell, Row, Table, TableHead } from "../table";
import { TextLink } from "../text-link";
import { AnswerChart } from "./answer-chart";
import { Cited, useFacts } from "./evidence";

type Of<Kind> = { card: Extract<CardData, { kind: Kind }> };

export function AnswerCard({ card }: { card: CardData }): ReactElement {
  const link = card.href && (
    <TextLink to={card.href} className="text-sm" aria-label={`Ouvrir : ${card.title}`}>
      Ouvrir
    </TextLink>
  );
  return (
    <Card>
      <CardHeader title={card.title} actions={link} />
      {"chart" in card && card.chart && (
        <CardBody className="border-b">
          <AnswerChart chart={card.chart} />
        </CardBody>
      )}
      {card.kind === "figures" && <Figures card={card} />}
      {card.kind === "table" && <Rows card={card} />}
      {card.kind === "shares" && <Shares card={card} />}
      {card.kind === "headlines" && <Headlines headlines={card.headlines} />}
    </Card>
  );
}

function factOf(citation: string, facts: readonly Fact[]): Fact | undefined {
  return facts.find(({ id }) => citation.includes(`{{${id}}}`));
}

function Figures({ card }: Of<"figures">): ReactElement {
  const { facts } = useFacts();
  return (
    <dl className="grid grid-cols-2 gap-4 p-4 sm:grid-cols-4 sm:p-5">
      {card.figures.map((figure) => {
        const fact = factOf(figure, facts);
        if (!fact) return null;
        return (
          <div key={fact.id} className="space-y-0.5 text-sm">
            <dt className="text-muted text-xs">{fact.label}</dt>
            <dd>
              <Cited text={figure} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Rows({ card }: Of<"table">): ReactElement {
  return (
    <Table label={card.title}>
      <TableHead>
        {card.columns.map((column, index) => (
          <HeaderCell key={column} numeric={index > 0}>
            {column}
          </HeaderCell>
        ))}
      </TableHead>
      <tbody>
        {card.rows.map(({ cells: [name, ...cells], href }) => (
          <Row key={[name, ...cells].join()}>
            <Cell>{href ? <TextLink to={href}>{name}</TextLink> : name}</Cell>
            {cells.map((cell, index) => (
              <Cell key={card.columns[index + 1]} numeric>
                <Cited text={cell} />
              </Cell>
            ))}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}

function Shares({ card }: Of<"shares">): ReactElement {
  const { facts } = useFacts();
  const shares = card.shares.map(({ label, share }) => ({
    label,
    share: factOf(share, facts)?.value ?? 0,
    figure: <Cited text={share} />,
  }));
  return (
    <CardBody>
      <ShareBars shares={shares} />
    </CardBody>
  );
}

function Headlines({ headlines }: { headlines: Headline[] }): ReactElement {
  const { timeZone } = useFacts();
  return (
    <ul className="divide-y text-sm">
      {headlines.map(({ title, source, timeMs, tone }) => (
        <li key={`${source} ${timeMs} ${title}`} className="space-y-1 px-4 py-3 sm:px-5">
          <p className="wrap-anywhere">{title}</p>
          <p className="flex flex-wrap items-center gap-2 text-muted text-xs">
            <Badge>{TONE_NAMES[tone]}</Badge>
            {source} · {formatDateTime(timeMs, timeZone)}
          </p>
        </li>
      ))}
    </ul>
  );
}
