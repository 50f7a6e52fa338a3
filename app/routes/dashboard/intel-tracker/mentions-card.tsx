import type { ReactElement } from "react";
import { formatNumber, UNKNOWN } from "~/copy/format";
import { Age } from "~/routes/age";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Card, CardHeader } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { Footnote, Nothing, OutsideLink } from "./parts";
import { explainEmpty, TopicBadges } from "./source-state";

const LOUD_RATIO = 1.5;

export function MentionsCard(tracker: Tracker): ReactElement {
  const { mentions, mode, nowMs } = tracker;
  return (
    <Card id="mentions">
      <CardHeader
        title="Mentions sociales"
        actions={<TopicBadges tracker={tracker} topic="social" />}
      />
      {mentions.length === 0 ? (
        <Nothing>{explainEmpty(tracker, "social", "Aucune mention relevée.")}</Nothing>
      ) : (
        <>
          <Table label="Mentions par actif">
            <TableHead>
              <HeaderCell>Actif</HeaderCell>
              <HeaderCell numeric>Par jour</HeaderCell>
              <HeaderCell numeric>Face à sa moyenne</HeaderCell>
            </TableHead>
            <tbody>
              {mentions.map((row) => (
                <MentionRow key={row.asset} {...row} nowMs={nowMs} />
              ))}
            </tbody>
          </Table>
          <Footnote>
            {mode === "simulated" ? "Comptes simulés" : "Hashtags sur Mastodon"}, relevés{" "}
            <Age atMs={Math.min(...mentions.map(({ readAtMs }) => readAtMs))} nowMs={nowMs} />.
            Rythme depuis hier 0 h UTC, face aux cinq jours précédents.
          </Footnote>
        </>
      )}
    </Card>
  );
}

function MentionRow(props: Tracker["mentions"][number] & { nowMs: number }): ReactElement {
  const { asset, link, perDay, usualPerDay, ratio, lastPostAtMs, nowMs } = props;
  return (
    <Row>
      <Cell className="py-1!">
        <p className="font-medium">
          {link ? (
            <OutsideLink href={link} className="text-accent">
              {asset}
            </OutsideLink>
          ) : (
            asset
          )}
        </p>
        {lastPostAtMs && (
          <p className="text-faint text-xs">
            <span className="sr-only">Dernier message </span>
            <Age atMs={lastPostAtMs} nowMs={nowMs} />
          </p>
        )}
      </Cell>
      <Cell numeric>{formatNumber(perDay, { decimals: 0 })}</Cell>
      <Cell numeric className="py-1!">
        <p className={ratio && ratio >= LOUD_RATIO ? "font-medium text-accent" : undefined}>
          {ratio === null ? UNKNOWN : `× ${formatNumber(ratio, { decimals: 1 })}`}
        </p>
        <p className="text-faint text-xs">moy. {formatNumber(usualPerDay, { decimals: 0 })}</p>
      </Cell>
    </Row>
  );
}
