import { useLoaderData } from "@remix-run/react";
import { Landmark } from "lucide-react";
import type { ReactElement } from "react";
import { AFFILIATE } from "~/copy/affiliate";
import { formatEuros } from "~/copy/billing";
import { plural } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { cancelBatch, createBatch, markBatchPaid } from "~/services/affiliate/admin/batches.server";
import { listBatches } from "~/services/affiliate/admin/read-batches.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Stat } from "~/ui/stat";
import { BatchTable } from "./batch-table";
import { AffiliateAdminHeader } from "./header";

export const meta = pageMeta({ title: "Versements", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listBatches.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "create-batch": (args) => backWithToast(args, args.submit(createBatch), AFFILIATE.batchCreated),
  "pay-batch": (args) => backWithToast(args, args.submit(markBatchPaid), AFFILIATE.batchPaid),
  "cancel-batch": (args) => backWithToast(args, args.submit(cancelBatch), AFFILIATE.batchCancelled),
});

export default function PayoutsPage(): ReactElement {
  const { batches, payable, heldCents } = useLoaderData<typeof loader>();
  const missing = payable.withoutIban > 0 ? `, dont ${payable.withoutIban} sans IBAN` : "";
  const create = payable.cents > 0 && (
    <ActionButton name="create-batch" variant="primary">
      Créer un lot de {formatEuros(payable.cents)}
    </ActionButton>
  );
  return (
    <>
      <AffiliateAdminHeader />
      <div className="grid gap-4 sm:grid-cols-2">
        <Stat
          label="À verser"
          value={formatEuros(payable.cents)}
          hint={plural(payable.affiliates, "affilié") + missing}
        />
        <Stat
          label="En attente"
          value={formatEuros(heldCents)}
          hint="Retenu le temps d'un éventuel remboursement"
        />
      </div>
      <Card>
        <CardHeader
          title="Lots de versements"
          description="Vigie ne vire rien : faites les virements d'après le CSV, puis marquez le lot payé."
          actions={create}
        />
        {batches.items.length === 0 ? (
          <EmptyState icon={Landmark} title="Aucun lot">
            Créez-en un dès que des commissions sont à verser.
          </EmptyState>
        ) : (
          <BatchTable batches={batches.items} />
        )}
        <PageLinks {...batches} />
      </Card>
    </>
  );
}
