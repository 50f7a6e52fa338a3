import { useLoaderData } from "@remix-run/react";
import { ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import { AFFILIATE, DECISION_NAMES, SUSPICION_NAMES } from "~/copy/affiliate";
import { formatDate } from "~/copy/format";
import { DECISIONS } from "~/domain/affiliate/self-referral";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { useTimeZone } from "~/routes/root-data";
import { decideCase, listCases } from "~/services/affiliate/admin/cases.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { AffiliateAdminHeader } from "./header";

export const meta = pageMeta({ title: "Cas suspects", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listCases.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "decide-case": (args) => backWithToast(args, args.submit(decideCase), AFFILIATE.caseDecided),
});

const ERASED = "Compte supprimé";

export default function CasesPage(): ReactElement {
  const cases = useLoaderData<typeof loader>();
  return (
    <>
      <AffiliateAdminHeader />
      <Card>
        <CardHeader
          title="Auto-parrainages possibles"
          description="Un cas ne rapporte rien tant que vous ne l'avez pas accepté."
        />
        {cases.items.length === 0 ? (
          <EmptyState icon={ShieldCheck} title="Aucun cas suspect">
            Vous serez prévenu si un filleul partage la boîte email ou la carte de son parrain.
          </EmptyState>
        ) : (
          <Table label="Cas suspects">
            <TableHead>
              <HeaderCell>Parrain et filleul</HeaderCell>
              <HeaderCell>Indice</HeaderCell>
              <HeaderCell>Premier paiement</HeaderCell>
              <HeaderCell>Décision</HeaderCell>
              <HeaderCell numeric>Actions</HeaderCell>
            </TableHead>
            <tbody>
              {cases.items.map((item) => (
                <CaseRow key={item.customerId} {...item} />
              ))}
            </tbody>
          </Table>
        )}
        <PageLinks {...cases} />
      </Card>
    </>
  );
}

function CaseRow(item: Awaited<ReturnType<typeof listCases>>["items"][number]): ReactElement {
  const { customerId, suspicion, decision } = item;
  return (
    <Row>
      <Cell>
        <p>{item.affiliateEmail ?? ERASED}</p>
        <p className="text-faint text-xs">{item.referredEmail ?? ERASED}</p>
      </Cell>
      <Cell>{suspicion && SUSPICION_NAMES[suspicion]}</Cell>
      <Cell>{formatDate(item.firstPaidAtMs, useTimeZone())}</Cell>
      <Cell>
        <Badge tone={decision ? "neutral" : "warning"}>
          {decision ? DECISION_NAMES[decision] : "À examiner"}
        </Badge>
      </Cell>
      <Cell>
        <div className="flex justify-end gap-2">
          {DECISIONS.filter((choice) => choice !== decision).map((choice) => (
            <ActionButton
              key={choice}
              name="decide-case"
              fields={{ customer_id: customerId, decision: choice }}
            >
              {choice === "approved" ? "Accepter" : "Refuser"}
            </ActionButton>
          ))}
        </div>
      </Cell>
    </Row>
  );
}
