import type { ReactElement } from "react";
import { REQUEST_NAMES } from "~/copy/contract-requests";
import { formatDateTime } from "~/copy/format";
import { receiptPath } from "~/domain/billing/paths";
import { useTimeZone } from "~/routes/root-data";
import type { BillingOverview } from "~/services/billing/read-billing.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";

export function RequestsCard({ requests }: Pick<BillingOverview, "requests">): ReactElement | null {
  const timeZone = useTimeZone();
  if (requests.length === 0) return null;
  return (
    <Card>
      <CardHeader title="Vos récépissés" />
      <ul className="divide-y text-sm">
        {requests.map(({ token, kind, requestedAtMs, isDone }) => (
          <li key={token} className="flex items-center justify-between gap-4 px-4 py-3 sm:px-5">
            <TextLink to={receiptPath(token)}>
              {REQUEST_NAMES[kind]} du {formatDateTime(requestedAtMs, timeZone)}
            </TextLink>
            <Badge tone={isDone ? "neutral" : "info"}>{isDone ? "Traitée" : "En cours"}</Badge>
          </li>
        ))}
      </ul>
    </Card>
  );
}
