import type { ReactElement } from "react";
import { FUNNEL_STEPS } from "~/copy/affiliate";
import { formatNumber } from "~/copy/format";
import type { ReferralSummary } from "~/services/affiliate/summarise.server";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

type LinkTableProps = Pick<ReferralSummary, "links"> & { mainCode: string };

export function LinkTable({ mainCode, links }: LinkTableProps): ReactElement {
  return (
    <Table label="Résultats par lien">
      <TableHead>
        <HeaderCell>Lien</HeaderCell>
        {FUNNEL_STEPS.map(({ key, label }) => (
          <HeaderCell key={key} numeric className="whitespace-normal">
            {label}
          </HeaderCell>
        ))}
      </TableHead>
      <tbody>
        {links.map(({ code, campaign, link, ...funnel }) => (
          <Row key={code}>
            <Cell className="wrap-anywhere min-w-40 whitespace-normal">
              <p className="font-medium">
                {campaign ?? (code === mainCode ? "Code principal" : "Ancien code, toujours actif")}
              </p>
              <p className="select-all font-mono text-muted text-xs">{link}</p>
            </Cell>
            {FUNNEL_STEPS.map(({ key }) => (
              <Cell key={key} numeric>
                {formatNumber(funnel[key])}
              </Cell>
            ))}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
